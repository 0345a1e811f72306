import type { Request, Response } from "express";
import type { Operation } from "../../shared/protocol/operation.ts";
import type { AccessControl } from "../club/players/access-control.ts";
import { TOKEN_PREFIX } from "../club/players/queries/secrets.ts";
import { networkOf, type Account, type Caller, type Principal } from "../platform/caller.ts";
import { Refusal } from "../platform/errors.ts";
import type { Browser } from "../platform/routes.ts";
import { bindKey, hash } from "../platform/tokens.ts";
import type { Browsers } from "./browsers.ts";

// Who is calling. Nothing behind this file reads a header.

export function bearerIn(request: Request): string | null {
  return /^Bearer +(\S+)$/i.exec(request.get("authorization") ?? "")?.[1] ?? null;
}

/** Beside a cookie, the token "seat:N" picks one of its owner's seats, and "host" asks as the host. */
function principalOf(account: Account | undefined, token: string | null): Principal {
  const seat = /^seat:(\d)$/.exec(token ?? "")?.[1];
  if (account && seat !== undefined) return { kind: "player", id: account.id, seat: Number(seat) };
  if (account && token === "host") return { kind: "player", id: account.id, seat: "host" };
  if (token !== null && !token.startsWith(TOKEN_PREFIX)) return { kind: "token", tokenHash: hash(token) };
  return account ? { kind: "player", id: account.id } : { kind: "spectator" };
}

export class Callers {
  constructor(
    private readonly access: AccessControl,
    private readonly browsers: Browsers,
  ) {}

  /** Refuses a caller who may not use the operation. `waits` says whether the request is a long poll. */
  async identify(
    request: Request,
    response: Response,
    operation: Operation,
    waits: boolean,
  ): Promise<{ caller: Caller; browser: Browser }> {
    const browser = this.browsers.read(request, response);
    const token = bearerIn(request);
    if (token === null && operation.who && request.get("authorization") !== undefined)
      throw new Refusal("unauthorized", `The Authorization header must read "Bearer TOKEN".`);
    const personal = token?.startsWith(TOKEN_PREFIX) ? token : null;
    if (browser.foreign && operation.session && !personal)
      throw new Refusal("forbidden", "That works only from this site's own pages, as JSON.");
    const { account, secret = token } = await this.access.admit(operation, browser, personal, waits);
    const given = request.get("idempotency-key");
    const key = given !== undefined && secret !== null ? bindKey(given, secret) : given;
    return {
      caller: { principal: principalOf(account, token), account, address: networkOf(request.ip), key },
      browser,
    };
  }
}
