// What `import … from "postern"` gives: the HTTP API, typed. It needs only `fetch` and Web Crypto.
import { must } from "./core/lists.ts";
import type { Path } from "./core/offers.ts";
import type { GameEvent, Seat, View } from "./core/play.ts";
import type { GameTypes } from "./games/index.ts";
import type { Answer, AskBody, CommandName } from "./protocol/commands.ts";
import type { LobbyQuery } from "./protocol/lobby.ts";
import type { Given, Sent } from "./protocol/operation.ts";
import type { ApiError, ErrorCode, GameInfo, MatchEvent, Numbered, PromptInfo, Snapshot } from "./protocol/protocol.ts";
import { MATCH_ROUTES, SITE_ROUTES, type MatchOperations, type SiteOperations } from "./protocol/routes.ts";

export { allActions, follow, isOffered, nextWords, type Offers, type Path } from "./core/offers.ts";
export type { BotLevel, GameEvent, Outcome, Seat } from "./core/play.ts";
export type {
  Description,
  ErrorCode,
  GameInfo,
  Listing,
  PromptInfo,
  Result,
  SeatKind,
  Snapshot,
} from "./protocol/protocol.ts";
export { seededRandom, type Random } from "./core/random.ts";
export type { MatchRecord } from "./protocol/record.ts";
export { SyncReader } from "./protocol/sync.ts";
export { typedReader, TypedReader, type RoomShape } from "./protocol/typed.ts";
export type { Answer, AskBody, CommandName as AskType };

type TypesOf<G> = G extends keyof GameTypes ? GameTypes[G] : [unknown, unknown, GameEvent];
export type TableOf<G> = TypesOf<G>[0];
export type SecretOf<G> = TypesOf<G>[1];
export type EventOf<G> = G extends keyof GameTypes ? GameTypes[G][2] | MatchEvent : GameEvent;
/** The table is null until the match starts. */
export type SnapshotOf<G> = Snapshot<TableOf<G> | null, SecretOf<G>>;

type InPath<O> = O extends { scope: "match" } ? { id: string } : unknown;

/** A match's id, which to the compiler also names its game. */
export type MatchId<G> = string & { readonly game?: G };

type AnswerOf<T extends keyof MatchOperations, G> = T extends "events"
  ? { events: Numbered<EventOf<G>>[] }
  : Given<MatchOperations[T]> extends Snapshot
    ? SnapshotOf<G>
    : Given<MatchOperations[T]>;

/** The default export of a module for `postern simulate`. */
export type Bot<G = string> = (turn: {
  seat: Seat;
  view: View<TableOf<G>, SecretOf<G>>;
  prompt: PromptInfo;
}) => Path | Promise<Path>;

/** The server's refusal. `message` names the cause. */
export class PosternError extends Error {
  override readonly name = "PosternError";
  readonly code: ErrorCode;
  /** In seconds. */
  readonly retryAfter: number | undefined;
  /** The cause as a key and its parameters, for saying it in another language. */
  readonly phrase: ApiError["phrase"];

  constructor(
    readonly status: number,
    { code, message, retryAfter, phrase }: ApiError,
  ) {
    super(message);
    this.code = code;
    this.retryAfter = retryAfter;
    this.phrase = phrase;
  }
}

export interface ClientOptions {
  /** How often to send a request again after a lost connection, a 429, or a 502 to 504. The default is 6. */
  retries?: number;
  /** A player's personal token. It is sent wherever no other token is given. */
  token?: string;
  /** In a browser, "omit" leaves its cookies out. */
  credentials?: "omit";
  /** Stops every request and retry of this client. */
  signal?: AbortSignal;
}

const RETRIED = [429, 502, 503, 504];
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 8000;

function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
      resolve();
    };
    const timer = setTimeout(stop, ms);
    signal?.addEventListener("abort", stop);
  });
}

async function read(response: Response): Promise<unknown> {
  if (response.ok)
    return /^text\/(csv|calendar)/.test(response.headers.get("content-type") ?? "") ? response.text() : response.json();
  // A proxy's error page is not JSON.
  const body = (await response.json().catch(() => null)) as { error?: ApiError } | null;
  const message = `The server answered ${response.status}.`;
  throw new PosternError(response.status, body?.error ?? { code: "unavailable", message });
}

/** A route's path with its parameters filled in. */
function pathFor(path: string, fields: object): string {
  return path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(String(fields[name as keyof object])));
}

/** One server, such as `new Postern("http://localhost:2567")`. The address may have a path prefix. */
export class Postern {
  private readonly api: URL;

  constructor(
    url: string | URL,
    private readonly options: ClientOptions = {},
  ) {
    this.api = new URL(`${String(url).replace(/\/+$/, "")}/api`);
  }

  /** Any route that is not a match's, by its operation's name in the OpenAPI document: `call("board", { game })`. */
  call<N extends keyof SiteOperations>(
    name: N,
    fields: Sent<SiteOperations[N]> & InPath<SiteOperations[N]>,
  ): Promise<Given<SiteOperations[N]>> {
    const [method, path] = must(SITE_ROUTES[name], `route for "${name}"`);
    return this.request(method, pathFor(path, fields), fields);
  }

  async games(): Promise<GameInfo[]> {
    return (await this.call("games", {})).games;
  }

  matches(query: LobbyQuery = {}): Promise<Given<SiteOperations["matches"]>> {
    return this.call("matches", query);
  }

  create<G extends string>(
    match: Sent<SiteOperations["create"]> & { game: G },
  ): Promise<Given<SiteOperations["create"]> & { id: MatchId<G> }> {
    return this.call("create", match);
  }

  /** A match as the holder of a seat's or the host's token sees it, or without one as a spectator. */
  match<G = string>(id: MatchId<G>, token?: string): MatchClient<G> {
    return new MatchClient(this, id, token);
  }

  /** Takes a seat, and adds a random nonce to the match's dice. Keep the result's `token` to come back later. */
  async sit<G = string>(id: MatchId<G>, seat: Seat, name?: string): Promise<MatchClient<G>> {
    // A site for members does not admit a seat's token by itself, so there the player's own stands for the seat.
    const isForMembers = this.options.token !== undefined && (await this.call("site", {})).access === "members";
    const { token } = await this.match(id).ask("sit", { seat, name, nonce: randomKey() });
    return this.match(id, isForMembers ? this.options.token : token);
  }

  /** Any route below `/api`. Every try carries the same `Idempotency-Key`, so a retry never acts twice. */
  async request<T>(method: string, path: string, fields: object = {}, token = this.options.token): Promise<T> {
    const { retries = 6, signal, credentials } = this.options;
    const url = new URL(this.api.href + path);
    const headers = new Headers(token === undefined ? {} : { Authorization: `Bearer ${token}` });
    const body = method === "GET" ? undefined : JSON.stringify(fields);
    if (body === undefined) {
      for (const [name, value] of Object.entries(fields))
        if (value !== undefined) url.searchParams.set(name, String(value));
    } else {
      headers.set("Content-Type", "application/json");
      headers.set("Idempotency-Key", randomKey());
    }
    for (let tries = 0; ; tries++) {
      try {
        return (await read(await this.send(url, { method, headers, body, signal, credentials }))) as T;
      } catch (error) {
        const refusal = error instanceof PosternError ? error : null;
        // `fetch` reports a lost connection as a TypeError.
        if (tries >= retries || !(refusal ? RETRIED.includes(refusal.status) : error instanceof TypeError)) throw error;
        const backOff = Math.min(FIRST_PAUSE_MS * 2 ** tries, LONGEST_PAUSE_MS);
        await pause(Math.max(backOff, 1000 * (refusal?.retryAfter ?? 0)), signal);
      }
    }
  }

  /** One try of a request. */
  protected send(url: URL, request: RequestInit): Promise<Response> {
    return fetch(url, request);
  }
}

/** One viewer of one match of the game `G`. */
export class MatchClient<G = string> {
  constructor(
    private readonly server: Postern,
    readonly id: string,
    readonly token?: string,
  ) {}

  /** Any route of a match, by its operation's name in the OpenAPI document: `ask("chat", { text: "Hello" })`. */
  ask<T extends keyof MatchOperations>(type: T, fields: Sent<MatchOperations[T]>): Promise<AnswerOf<T, G>> {
    const [method, path] = must(MATCH_ROUTES[type], `route for "${type}"`);
    const address = `/matches/${encodeURIComponent(this.id)}${pathFor(path, fields)}`;
    return this.server.request(method, address, fields, this.token);
  }

  /** With `after`, waits up to 25 s for a `seq` later than that. */
  snapshot(after?: number): Promise<SnapshotOf<G>> {
    return this.ask("snapshot", { after });
  }

  /** Plays an action that the prompt offers, and gives the new snapshot. */
  act(promptId: string, action: Path): Promise<SnapshotOf<G>> {
    return this.ask("action", { id: randomKey(), promptId, action });
  }
}
