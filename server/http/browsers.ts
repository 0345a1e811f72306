import type { Request, Response } from "express";
import { Refusal } from "../platform/errors.ts";
import type { MissingSettings } from "../platform/missing-settings.ts";
import type { Browser } from "../platform/routes.ts";

// Where a request comes from, as far as cookies, links and passkeys depend on it.

function originIn(address: string = ""): URL | null {
  return /^https?:/.test(address) && URL.canParse(address) ? new URL(new URL(address).origin) : null;
}

/**
 * Whether another site's page may have made the request. Browsers send Sec-Fetch-Site only over HTTPS, and some hide
 * their Origin. A JSON content type cannot be sent across origins without leave, which we never give.
 */
function isForeign(request: Request, site: URL): boolean {
  const [from, origin = "null"] = [request.get("sec-fetch-site"), request.get("origin")];
  if (from !== undefined) return from !== "same-origin" && from !== "none";
  const ours = [site.origin, `${request.protocol}://${request.host}`, `https://${request.host}`];
  if (origin !== "null") return !ours.includes(origin);
  return request.method !== "GET" && !/^application\/json\b/i.test(request.get("content-type") ?? "");
}

/** Where our own page was loaded from. These headers need no trust: a caller who forges them misleads only themselves. */
function pageOrigin(request: Request): URL | null {
  const isOurPage = request.get("sec-fetch-site") === "same-origin";
  const named = originIn(request.get("origin")) ?? (isOurPage ? originIn(request.get("referer")) : null);
  const forwarded =
    /^https/i.test(request.get("x-forwarded-proto") ?? "") || /proto="?https/i.test(request.get("forwarded") ?? "");
  return named ?? (forwarded ? originIn(`https://${request.host}`) : null);
}

function secure(cookie: string): string {
  return /; Secure/i.test(cookie) ? cookie : `${cookie}; Secure`;
}

export class Browsers {
  constructor(
    private readonly publicUrl: URL | null,
    private readonly missing: MissingSettings,
  ) {}

  read(request: Request, response: Response): Browser & { foreign: boolean } {
    const cookieSite = this.publicUrl ?? originIn(`${request.protocol}://${request.host}/`);
    if (!cookieSite) throw new Refusal("malformed", "The Host header is not a host.");
    const foreign = isForeign(request, cookieSite);
    const page = foreign ? null : pageOrigin(request);
    const byHttps = page?.protocol === "https:";
    const proxied = byHttps || request.get("x-forwarded-for") !== undefined;
    if (byHttps && !this.publicUrl && !request.secure) this.missing.note("PUBLIC_URL");
    if (proxied && request.app.disabled("trust proxy")) this.missing.note("TRUST_PROXY");
    return {
      foreign,
      site: this.publicUrl ?? page ?? cookieSite,
      cookieSite,
      cookies: foreign ? "" : (request.get("cookie") ?? ""),
      userAgent: (request.get("user-agent") ?? "").slice(0, 300),
      setCookies(lines) {
        if (lines.length > 0) response.append("Set-Cookie", byHttps ? lines.map(secure) : lines);
      },
    };
  }
}
