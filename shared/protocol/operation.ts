import type { z } from "zod";
import type { CALLER_RATES } from "./limits.ts";

/** One thing that can be asked of the server. Its route, its OpenAPI entry and its call in the client follow from it. */
export interface Operation {
  method: "get" | "post" | "put" | "delete";
  /** Set if it is about one match. Its path is then below `/matches/:id`. */
  scope?: "match";
  /** As Express spells it. A field of `takes` with a parameter's name travels in the path. */
  path: string;
  summary: string;
  /** The other fields go in the query of a GET, and otherwise in the body. Unknown ones are ignored. */
  takes: z.ZodObject;
  gives: z.ZodType;
  /** The answer, with 202, while the work is under way. */
  meanwhile?: z.ZodType;
  /** Of success, if it is not 200. */
  status?: number;
  /** Of the answer, if it is a file and not JSON. */
  type?: string;
  /**
   * Who may ask: the holder of a `seat`, or of a seat's or the host's `token`; a `player`, an `admin`, or a player or a
   * `guest` with a cookie. Without it, the caller is not looked at.
   */
  who?: "anyone" | "seat" | "token" | "guest" | "player" | "admin";
  /** Set if a stranger may ask it of a server that is for members only. */
  open?: true;
  /** Set if it is for a person at one of our own pages. A personal token is refused. */
  session?: true;
  /** Set if the session must have shown a password, a passkey or a link from the host within the last ten minutes. */
  proof?: true;
  /** The limit that each request counts against, if any. A command's handler keeps its own count. */
  spends?: keyof typeof CALLER_RATES;
  /** The field with which a request waits for news. It is cut off if the caller's credential ends. */
  waitsWith?: string;
  /** Set if a caller may send a body that is not JSON. */
  ignoresBody?: true;
}

export type Sent<O extends Operation> = z.input<O["takes"]>;
export type Taken<O extends Operation> = z.output<O["takes"]>;
export type Given<O extends Operation> =
  z.output<O["gives"]> | (O extends { meanwhile: infer Schema } ? z.output<Schema> : never);

/** Below `/api`. */
export function fullPath({ scope, path }: Pick<Operation, "scope" | "path">): string {
  return scope === "match" ? `/matches/:id${path}` : path;
}
