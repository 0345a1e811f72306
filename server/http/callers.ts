import type { Request, Response } from "express";
import type { Operation } from "../../shared/protocol/operation.ts";
import type { Gate } from "../club/players/gate.ts";
import { TOKEN_PREFIX } from "../club/players/secrets.ts";
import { networkOf, type Caller, type Principal } from "../platform/caller.ts";
import { Refusal } from "../platform/errors.ts";
import type { Browser } from "../platform/routes.ts";
import { hash } from "../platform/tokens.ts";

// Who is calling. Nothing behind this file reads a header.

export function siteOf(request: Request, publicUrl: URL | null): URL {
  const address = `${request.protocol}://${request.host}/`;
  if (!publicUrl && !URL.canParse(address)) throw new Refusal("malformed", "The Host header is not a host.");
  return publicUrl ?? new URL(new URL(address).origin);
}

/**
 * Whether another site's page may have made the request. Browsers send Sec-Fetch-Site only over HTTPS, and some hide
 * their Origin. A JSON content type cannot be sent across origins without leave, which we never give.
 */
function isForeign(request: Request, site: URL): boolean {
  const [from, origin = "null"] = [request.get("sec-fetch-site"), request.get("origin")];
  if (from !== undefined) return from !== "same-origin" && from !== "none";
  if (origin !== "null") return origin !== site.origin && origin !== `${request.protocol}://${request.host}`;
  return request.method !== "GET" && !/^application\/json\b/i.test(request.get("content-type") ?? "");
}

/** A bearer token is a seat's or the host's, a player's own, or "seat:N" for one of the seats of the cookie's owner. */
function tokenIn(request: Request, { who }: Pick<Operation, "who">): string | null {
  const header = request.get("authorization");
  const token = /^Bearer +(\S+)$/i.exec(header ?? "")?.[1];
  if (header !== undefined && !token && who)
    throw new Refusal("unauthorized", `The Authorization header must read "Bearer TOKEN".`);
  return token ?? null;
}

export class Callers {
  constructor(
    private readonly gate: Gate,
    private readonly publicUrl: URL | null,
  ) {}

  /** Refuses a caller who may not use the operation. */
  async identify(
    request: Request,
    response: Response,
    operation: Operation,
  ): Promise<{ caller: Caller; browser: Browser }> {
    const site = siteOf(request, this.publicUrl);
    const foreign = isForeign(request, site);
    if (foreign && operation.session)
      throw new Refusal("forbidden", "That works only from this site's own pages, as JSON.");
    const browser = {
      site,
      cookies: foreign ? "" : (request.get("cookie") ?? ""),
      userAgent: request.get("user-agent") ?? "",
      setCookies: (lines: string[]) => void (lines.length > 0 && response.append("Set-Cookie", lines)),
    };
    const token = tokenIn(request, operation);
    const personal = token?.startsWith(TOKEN_PREFIX) ? token : null;
    const account = await this.gate.admit(operation, browser, personal);
    const seat = /^seat:(\d)$/.exec(token ?? "")?.[1];
    let principal: Principal = account ? { kind: "player", id: account.id } : { kind: "spectator" };
    if (account && seat !== undefined) principal = { kind: "player", id: account.id, seat: Number(seat) };
    else if (token !== null && !personal) principal = { kind: "token", tokenHash: hash(token) };
    return {
      caller: { principal, account, address: networkOf(request.ip), key: request.get("idempotency-key") },
      browser,
    };
  }
}
