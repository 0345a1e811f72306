import { passkey } from "@better-auth/passkey";
import { betterAuth } from "better-auth";
import { APIError, createAuthEndpoint } from "better-auth/api";
import { setSessionCookie } from "better-auth/cookies";
import { z } from "zod";
import type { Browser } from "../../platform/routes.ts";
import type { Store } from "../../store/store.ts";
import { SESSION_MS } from "./queries/credentials.ts";

export { hashPassword, verifyPassword } from "better-auth/crypto";
export { APIError };

/** Signs the cookie of a session that we write ourselves, in one transaction with whatever led to it. */
const trustedSessionPlugin = {
  id: "trusted-session",
  endpoints: {
    signCookie: createAuthEndpoint.serverOnly(
      { method: "POST", body: z.object({ token: z.string() }) },
      async (context) => {
        // With no cookie cache, the token is all that goes into the cookie.
        await setSessionCookie(context, { session: context.body, user: {} } as never);
        return context.json({});
      },
    ),
  },
};

/** better-auth for one address of the site, on which cookies and passkeys depend. None of its own routes is mounted. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- It is made of the plugins' types.
export function createAuth({ db, kind }: Store, secret: string, { site, cookieSite }: Browser, siteName: string) {
  return betterAuth({
    appName: siteName,
    baseURL: cookieSite.origin,
    secret,
    database: { db, type: kind },
    telemetry: { enabled: false },
    logger: { disabled: true },
    user: { modelName: "players" },
    account: { modelName: "accounts" },
    verification: { modelName: "verifications" },
    session: { modelName: "sessions", expiresIn: SESSION_MS / 1000, freshAge: 0 },
    advanced: {
      // Cookies do not tell ports apart.
      cookiePrefix: `postern${cookieSite.port}`,
      useSecureCookies: cookieSite.protocol === "https:",
      defaultCookieAttributes: { path: cookieSite.pathname },
      ipAddress: { disableIpTracking: true },
    },
    plugins: [
      passkey({
        rpID: site.hostname,
        rpName: siteName,
        origin: site.origin,
        authenticatorSelection: { residentKey: "required" },
        schema: { passkey: { modelName: "passkeys" } },
      }),
      trustedSessionPlugin,
    ],
  });
}

export type Auth = ReturnType<typeof createAuth>;
