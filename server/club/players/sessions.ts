import pLimit from "p-limit";
import { StoreFailure } from "../../platform/errors.ts";
import { Lanes } from "../../platform/lanes.ts";
import { refuse, type Reason } from "../../platform/refusals.ts";
import type { Browser } from "../../platform/routes.ts";
import { randomHex } from "../../platform/tokens.ts";
import type { Store } from "../../store/store.ts";
import { siteKey } from "../site-values.ts";
import type { Auth } from "./auth.ts";

/** Without PUBLIC_URL, a visitor chooses the site's address, so only a few are remembered. */
const SITES_KEPT = 8;

type BetterAuth = typeof import("./auth.ts");
type AuthCall<Result> = (
  api: Auth["api"],
  request: { headers: Headers; returnHeaders: true },
) => Promise<{ headers: Headers; response: Result }>;

export interface Session {
  id: string;
  playerId: string;
  /** The secret in its cookie. */
  token: string;
}

/** A cookie that is ready to be given, once its session has been stored. */
export interface NewCookie {
  token: string;
  give(): void;
}

/** Passwords, passkeys and session cookies, which are better-auth's work. It is large, and loaded when first needed. */
export class Sessions {
  private readonly sites = new Map<string, Auth>();
  private secret: string | undefined;
  /** Hashing shares Node's four threads with gzip and reading files, so a rush of sign-ups gets only one of them. */
  private readonly hashing = pLimit(1);
  /** An address has one place in that queue, so its rush holds up nobody else's sign-in. */
  private readonly byAddress = new Lanes(1);

  constructor(
    private readonly store: Store,
    private readonly siteName: string,
  ) {}

  load(): Promise<BetterAuth> {
    return import("./auth.ts");
  }

  /** Makes one call, and passes its cookies on. If better-auth refuses, the caller is told `refusal`. */
  async call<Result>(browser: Browser, refusal: Reason, call: AuthCall<Result>): Promise<Result> {
    const { cookies, response } = await this.callQuietly(browser, refusal, call);
    browser.setCookies(cookies);
    return response;
  }

  /** As `call`, but the cookies are only returned. */
  async callQuietly<Result>(
    browser: Browser,
    refusal: Reason,
    call: AuthCall<Result>,
  ): Promise<{ cookies: string[]; response: Result }> {
    const { api } = await this.authFor(browser);
    const headers = new Headers({ cookie: browser.cookies, "user-agent": browser.userAgent });
    try {
      const answer = await call(api, { headers, returnHeaders: true });
      return { cookies: answer.headers.getSetCookie(), response: answer.response };
    } catch (error) {
      if (!(error instanceof (await this.load()).APIError)) throw error;
      // better-auth wraps a failure of the store in a 500 of its own.
      const cause: unknown = error.cause ?? error.body?.cause;
      if (cause instanceof StoreFailure) throw cause;
      throw error.statusCode < 500 ? refuse("unauthorized", refusal) : error;
    }
  }

  async current(browser: Browser): Promise<Session | null> {
    if (!/postern\d*\.session_token=/.test(browser.cookies)) return null;
    const found = await this.call(browser, "credentialEnded", (api, request) => api.getSession(request));
    return found && { id: found.session.id, playerId: found.user.id, token: found.session.token };
  }

  async newCookie(browser: Browser): Promise<NewCookie> {
    const token = randomHex(24);
    const { cookies } = await this.callQuietly(browser, "credentialEnded", (api, request) =>
      api.signCookie({ ...request, body: { token } }),
    );
    return { token, give: () => browser.setCookies(cookies) };
  }

  /** It does not report a failure of the store, so the session must have been ended already. */
  async dropCookie(browser: Browser): Promise<void> {
    await this.call(browser, "credentialEnded", (api, request) => api.signOut(request));
  }

  async hashPassword(password: string, address: string): Promise<string> {
    const { hashPassword } = await this.load();
    return this.byAddress.run(address, () => this.hashing(() => hashPassword(password)));
  }

  async isPassword(password: string, hash: string, address: string): Promise<boolean> {
    const { verifyPassword } = await this.load();
    return this.byAddress.run(address, () => this.hashing(() => verifyPassword({ hash, password })));
  }

  private async authFor(browser: Browser): Promise<Auth> {
    const { createAuth } = await this.load();
    this.secret ??= await siteKey(this.store, "session-key", () => randomHex(32));
    const key = `${browser.site.origin} ${browser.cookieSite.href}`;
    let auth = this.sites.get(key);
    if (!auth) {
      if (this.sites.size === SITES_KEPT) this.sites.clear();
      this.sites.set(key, (auth = createAuth(this.store, this.secret, browser, this.siteName)));
    }
    return auth;
  }
}
