import type { Given, Operation, Taken } from "../../shared/protocol/operation.ts";
import type { Account, Caller } from "./caller.ts";
import type { JsonBytes } from "./json-bytes.ts";

/** An answer that a browser saves as a file. */
export interface Download {
  filename: string;
  text: string;
}

export interface Call {
  caller: Caller;
  /** Aborted once the caller has the answer, or has gone. */
  signal: AbortSignal;
}

/** The site as one request reached it, and the cookies that came with it if they count. */
export interface Browser {
  /** PUBLIC_URL, or else where the visitor's page came from. Links and passkeys follow from it. */
  site: URL;
  /** PUBLIC_URL, or else where the request arrived, which is the same for a page's every request. It names the cookie. */
  cookieSite: URL;
  cookies: string;
  userAgent: string;
  setCookies(lines: string[]): void;
}

export interface HttpCall extends Call {
  browser: Browser;
}

/** An operation that needs an account is only called with one. */
type CallFor<O extends Operation> = HttpCall & {
  account: O["who"] extends "guest"
    ? Account
    : O["who"] extends "player" | "admin"
      ? Account & { name: string }
      : Account | undefined;
};

/** An operation with its handler. `match` is the id of its match, if its scope is one. */
export interface Route extends Operation {
  name: string;
  handle(input: never, call: HttpCall & { account: never }, match: string): unknown;
}

type Answer<O extends Operation> = O extends { type: string } ? Download : Given<O> | JsonBytes<Given<O>>;

type Handlers<Table extends Record<string, Operation>> = {
  [N in keyof Table]: (
    input: Taken<Table[N]>,
    call: CallFor<Table[N]>,
    match: string,
  ) => Answer<Table[N]> | Promise<Answer<Table[N]>>;
};

export function routesOf<Table extends Record<string, Operation>>(table: Table, handlers: Handlers<Table>): Route[] {
  return Object.entries(table).map(([name, operation]) => ({
    ...operation,
    name,
    handle: handlers[name as keyof Table],
  }));
}
