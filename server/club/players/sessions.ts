import { Refusal } from "../../platform/errors.ts";
import type { Browser } from "../../platform/routes.ts";
import { randomHex } from "../../platform/tokens.ts";
import type { Store } from "../../store/store.ts";
import { siteKey } from "../site-values.ts";
import type { Auth } from "./auth.ts";

/** Without PUBLIC_URL, a visitor chooses the site's address, so only a few are remembered. */
const SITES_KEPT = 8;

type Library = typeof import("./auth.ts");

export interface Session {
  id: string;
  playerId: string;
  createdAt: number;
}

/** Passwords, passkeys and session cookies, which are better-auth's work. It is large, and loaded when first needed. */
export class Sessions {
  private readonly sites = new Map<string, Auth>();
  private secret: string | undefined;

  constructor(
    private readonly store: Store,
    private readonly siteName: string,
  ) {}

  load(): Promise<Library> {
    return import("./auth.ts");
  }

  /** Makes one call, and passes its cookies on. If better-auth refuses, the caller is told `refusal`. */
  async call<Result>(
    browser: Browser,
    refusal: string,
    call: (
      api: Auth["api"],
      request: { headers: Headers; returnHeaders: true },
    ) => Promise<{ headers: Headers; response: Result }>,
  ): Promise<Result> {
    const { api } = await this.authFor(browser.site);
    const headers = new Headers({ cookie: browser.cookies, "user-agent": browser.userAgent.slice(0, 300) });
    try {
      const answer = await call(api, { headers, returnHeaders: true });
      browser.setCookies(answer.headers.getSetCookie());
      return answer.response;
    } catch (error) {
      const isRefusal = error instanceof (await this.load()).APIError && error.statusCode < 500;
      throw isRefusal ? new Refusal("unauthorized", refusal) : error;
    }
  }

  async current(browser: Browser): Promise<Session | null> {
    if (!/postern\d*\.session_token=/.test(browser.cookies)) return null;
    const found = await this.call(browser, "Your session has ended.", (api, request) => api.getSession(request));
    return found && { id: found.session.id, playerId: found.user.id, createdAt: found.session.createdAt.getTime() };
  }

  async start(browser: Browser, id: string): Promise<void> {
    await this.call(browser, "There is no such player.", (api, request) =>
      api.startSession({ ...request, body: { id } }),
    );
  }

  /** Checks nothing: the caller has made sure that it is the player who asks. */
  async setPassword({ site }: Browser, userId: string, password: string): Promise<void> {
    const { internalAdapter, password: passwords } = await (await this.authFor(site)).$context;
    const hashed = await passwords.hash(password);
    if (await internalAdapter.findCredentialAccount(userId)) await internalAdapter.updatePassword(userId, hashed);
    else await internalAdapter.linkAccount({ userId, accountId: userId, providerId: "credential", password: hashed });
  }

  private async authFor(site: URL): Promise<Auth> {
    const { createAuth } = await this.load();
    this.secret ??= await siteKey(this.store, "session-key", () => randomHex(32));
    let auth = this.sites.get(site.href);
    if (!auth) {
      if (this.sites.size === SITES_KEPT) this.sites.clear();
      this.sites.set(site.href, (auth = createAuth(this.store, this.secret, site, this.siteName)));
    }
    return auth;
  }
}
