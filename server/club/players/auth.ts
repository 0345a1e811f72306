import { passkey } from "@better-auth/passkey";
import { betterAuth } from "better-auth";
import { APIError, createAuthEndpoint } from "better-auth/api";
import { setSessionCookie } from "better-auth/cookies";
import { username } from "better-auth/plugins/username";
import { z } from "zod";
import type { Store } from "../../store/store.ts";
import { foldName } from "./names.ts";

/** As long as browsers keep a cookie. Each day of use starts it afresh. */
const SESSION_SECONDS = 400 * 86_400;

/** Starts a session for someone whom we have already recognised: a new guest or player, or the bearer of a link. */
const sessionsOnOurWord = {
  id: "on-our-word",
  endpoints: {
    startSession: createAuthEndpoint.serverOnly(
      { method: "POST", body: z.object({ id: z.string() }) },
      async (context) => {
        const { internalAdapter } = context.context;
        const user = await internalAdapter.findUserById(context.body.id);
        if (!user) throw new APIError("UNAUTHORIZED");
        await setSessionCookie(context, { user, session: await internalAdapter.createSession(user.id) });
        return context.json({});
      },
    ),
  },
};

export { APIError };

/** better-auth for one address of the site, on which cookies and passkeys depend. None of its own routes is mounted. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- It is made of the plugins' types.
export function createAuth({ db, kind }: Store, secret: string, site: URL, siteName: string) {
  return betterAuth({
    appName: siteName,
    baseURL: site.origin,
    secret,
    database: { db, type: kind },
    telemetry: { enabled: false },
    logger: { disabled: true },
    user: { modelName: "players" },
    account: { modelName: "accounts" },
    verification: { modelName: "verifications" },
    session: { modelName: "sessions", expiresIn: SESSION_SECONDS, freshAge: 0 },
    emailAndPassword: { enabled: true },
    advanced: {
      // Cookies do not tell ports apart.
      cookiePrefix: `postern${site.port}`,
      useSecureCookies: site.protocol === "https:",
      defaultCookieAttributes: { path: site.pathname },
      ipAddress: { disableIpTracking: true },
    },
    plugins: [
      username({
        usernameNormalization: foldName,
        usernameValidator: () => true,
        minUsernameLength: 1,
        maxUsernameLength: 1000,
      }),
      passkey({
        rpID: site.hostname,
        rpName: siteName,
        origin: site.origin,
        authenticatorSelection: { residentKey: "required" },
        schema: { passkey: { modelName: "passkeys" } },
      }),
      sessionsOnOurWord,
    ],
  });
}

export type Auth = ReturnType<typeof createAuth>;
