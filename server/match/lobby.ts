import type { Logger } from "pino";
import { z } from "zod";
import { must } from "../../shared/core/lists.ts";
import { hasHouseRules } from "../../shared/core/house-rules.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import type { LobbyQuery, MadeMatch, NewMatch } from "../../shared/protocol/lobby.ts";
import type { GameInfo, Listing, SeatKind } from "../../shared/protocol/protocol.ts";
import { BadInput, type Game } from "../engine/game.ts";
import type { GameRegistry } from "../engine/registry.ts";
import type { Input } from "../engine/run.ts";
import type { Account } from "../platform/caller.ts";
import type { Clock } from "../platform/clock.ts";
import { Refusal } from "../platform/errors.ts";
import type { Resource } from "../platform/feed.ts";
import { parse } from "../platform/input.ts";
import { refuse, refuseField } from "../platform/refusals.ts";
import { hash, mint, randomHex } from "../platform/tokens.ts";
import type { Store } from "../store/store.ts";
import { matchTopic, playerTopic, tablesTopic } from "../store/topics.ts";
import type { Rows } from "../store/writing.ts";
import { lessonStart } from "./lessons.ts";
import { advance } from "./model/advance.ts";
import { Match } from "./model/match.ts";
import { HOSTING, type Holder } from "./model/people.ts";
import { firstState, type Header } from "./model/state.ts";
import { takesHolidays } from "./model/time.ts";
import { listingOf } from "./stored/listing.ts";
import { isMatchId } from "./stored/reader.ts";
import { entryRow, holderRow, newMatchRows } from "./stored/rows.ts";

export const ID_LENGTH = 20;

/** What a match that begins in the middle of another takes from it. */
type Inherited = Required<Pick<Header, "origin" | "rulesVersion" | "options">>;

/** What the club may settle beforehand, for a daily deal or a puzzle. */
export type Prepared = Inherited & Pick<Header, "seed" | "botSeed" | "daily" | "puzzle">;

export interface Seated extends Omit<Holder, "n"> {
  tokenHash: string;
  /** Set if the deal is to wait for their nonce, until the match's `dealBy`. */
  owesNonce?: true;
  /** When their holiday ends, if they are on one. */
  holiday?: number;
}

/** Whoever makes a match. The host's token ends with their credential. */
interface Maker {
  key?: string;
  account?: Pick<Account, "id" | "credential">;
}

/** A game that can be played alone is played against the game itself. */
export function isCompetitive(game: Game): boolean {
  return game.seats.min > 1;
}

/** The code that takes a seat at a table for invited people. Like every secret in a link, it is in hex. */
export function invitationTo({ hostHash }: Pick<Header, "hostHash">): string {
  return mint(hostHash, "invitation").slice(0, 32);
}

function infoOf({ id, name, rulesVersion, seats, options, houseRules, presets, schemas, puzzles }: Game): GameInfo {
  const json = (schema: z.ZodType): object => z.toJSONSchema(schema, { io: "input" });
  const views = { table: json(schemas.table), secret: json(schemas.secret), event: json(schemas.event) };
  const terms = { options: json(options), houseRules, presets: [...presets] };
  return { id, name, rulesVersion, seats, ...terms, puzzles: puzzles !== undefined, ...views };
}

/** The games on offer, and making and finding their matches. */
export class Lobby {
  private infos: GameInfo[] | undefined;

  constructor(
    private readonly offered: readonly Game[],
    private readonly library: GameRegistry,
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  games(): GameInfo[] {
    return (this.infos ??= this.offered.map(infoOf));
  }

  get gameIds(): string[] {
    return this.offered.map(({ id }) => id);
  }

  game(id: string): Game {
    const game = this.offered.find((each) => each.id === id);
    if (game) return game;
    throw refuse("not_found", "noGame", { games: this.gameIds.join(", ") });
  }

  useTool(id: string, name: string, body: object): object {
    const { tools = {} } = this.game(id);
    const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
    if (!tool) throw new Refusal("not_found", "That game has no such tool.");
    try {
      return tool(body);
    } catch (error) {
      throw error instanceof BadInput ? new Refusal("malformed", error.message) : error;
    }
  }

  /** Refuses a request that makes no match. Returns its game, and its options with their defaults. */
  check(request: Pick<NewMatch, "game" | "seats" | "options" | "rated" | "hints">): { game: Game; options: unknown } {
    const game = this.game(request.game);
    const { min, max } = game.seats;
    if (request.seats.length < min || request.seats.length > max) {
      const wanted = min === max ? min : `${min} to ${max}`;
      throw new Refusal("malformed", `seats: ${game.name} takes ${wanted}, not ${request.seats.length}`);
    }
    if (request.rated && !isCompetitive(game))
      throw new Refusal("malformed", `rated: ${game.name} is not played against each other, so it has no ratings`);
    if (request.rated && (request.hints || request.seats.some((kind) => kind !== "human")))
      throw new Refusal("malformed", "rated: a rated match has no bots and no hints");
    const options = parse(game.options, request.options ?? {}, ["options"]);
    if (request.rated && hasHouseRules(game.houseRules, options)) throw refuseField("rated", "ratedHouseRules");
    return { game, options };
  }

  /** As `check`, for a table of so many seats at which nobody is about to sit. */
  checkTable({ game, seats, options }: { game: string; seats: number; options?: unknown }): ReturnType<Lobby["check"]> {
    return this.check({ game, options, seats: Array<SeatKind>(seats).fill("human"), hints: false });
  }

  /** With the same `key` and request, a second call makes nothing and gives the same answer. */
  async create(request: NewMatch, { key, account }: Maker, inherited?: Inherited): Promise<MadeMatch> {
    const asked = inherited ? [request, inherited.origin.match, inherited.origin.step] : request;
    const id = mint(key, "id", asked).slice(0, ID_LENGTH);
    const hostToken = mint(key, "host", asked);
    const rows = this.rowsFor(request, { id, hostHash: hash(hostToken), ...inherited });
    const host = account && {
      ...HOSTING,
      name: "",
      player: false,
      playerId: account.id,
      credential: account.credential,
    };
    const topics = [...(rows.topics ?? []), ...(account ? [playerTopic(account.id)] : [])];
    if (await this.store.insert({ ...rows, holders: host && [holderRow(id, host)], topics }))
      this.log.info({ match: id, game: request.game }, "match created");
    return { id, hostToken, ...(request.invitedOnly && { invitation: invitationTo({ hostHash: hash(hostToken) }) }) };
  }

  /** The rows of a new match, for the caller to write. Any `seated` are put in their seats, and any inputs `played`. */
  rowsFor(
    request: NewMatch,
    fixed: Pick<Header, "id" | "hostHash" | "clocksFrom" | "dealBy" | "tournament" | "noHolidays"> & Partial<Prepared>,
    seated: Seated[] = [],
    played: Input[] = [],
  ): Rows {
    const { game: newest, options } = this.check(request);
    const game = must(this.library.find(newest.id, fixed.rulesVersion ?? newest.rulesVersion));
    const createdAt = this.clock.now();
    const seeds = { seed: randomHex(32), botSeed: randomHex(16) };
    const { lesson, ...settings } = request;
    const start = lesson === undefined ? { options } : lessonStart(game, lesson, request);
    const header: Header = { ...settings, ...seeds, ...start, ...fixed, rulesVersion: game.rulesVersion, createdAt };
    let step = advance(new Match(header, game, firstState(header)), { type: "create" }, createdAt);
    const log = [entryRow(step, null)];
    const holders = seated.map(({ tokenHash, owesNonce, holiday, ...holder }) => {
      const marks = { owesNonce, holiday: takesHolidays(header) ? holiday : undefined };
      step = advance(step.match, { type: "sit", seat: holder.seat, nonce: "", tokenHash, ...marks }, createdAt);
      log.push(entryRow(step, null));
      return { ...holder, n: step.match.state.n };
    });
    for (const input of played) {
      step = advance(step.match, { type: "input", ...input, byServer: true }, createdAt);
      log.push(entryRow(step, null));
    }
    return { ...newMatchRows(step, holders), log };
  }

  /** The same as `list`, for the feed. */
  resourceOf(query: LobbyQuery): Resource<Awaited<ReturnType<Lobby["list"]>>> {
    const topics = query.ids?.split(",").slice(0, LIMITS.matchesPerPage).map(matchTopic) ?? [tablesTopic("public")];
    return { key: `matches ${JSON.stringify(query)}`, topics, personal: true, build: () => this.list(query) };
  }

  /** Public matches, or those with the given ids, whose holder needs no listing to find them. */
  async list(query: LobbyQuery): Promise<{ matches: Listing[]; next: string | null }> {
    const ids = query.ids?.split(",").filter(isMatchId);
    if (ids?.length === 0) return { matches: [], next: null };
    const [time, id] = query.next?.split(".") ?? [];
    const before = id === undefined ? undefined : { created_at: Number(time), id };
    const rows = await this.store.list({
      ids,
      before,
      status: query.status,
      listed: !ids,
      limit: LIMITS.matchesPerPage + 1,
    });
    const page = rows.slice(0, LIMITS.matchesPerPage);
    const last = rows.length > page.length ? page.at(-1) : undefined;
    // A full table that waits for its deal has no seat to offer.
    const isOffered = ({ seats }: Listing): boolean =>
      query.status !== "open" || seats.some(({ name }) => name === null);
    return { matches: page.map(listingOf).filter(isOffered), next: last ? `${last.created_at}.${last.id}` : null };
  }
}
