import type { Logger } from "pino";
import { z } from "zod";
import { LIMITS } from "../../shared/protocol/limits.ts";
import type { LobbyQuery, MadeMatch, NewMatch } from "../../shared/protocol/lobby.ts";
import type { GameInfo, Listing } from "../../shared/protocol/protocol.ts";
import { BadInput, type Game } from "../engine/game.ts";
import type { Clock } from "../platform/clock.ts";
import { Refusal } from "../platform/errors.ts";
import { parse } from "../platform/input.ts";
import { hash, mint, randomHex } from "../platform/tokens.ts";
import type { Store } from "../store/store.ts";
import { advance } from "./model/advance.ts";
import { Match } from "./model/match.ts";
import { firstState, type Header } from "./model/state.ts";
import { listingOf } from "./stored/listing.ts";
import { isMatchId } from "./stored/reader.ts";
import { entryRow, newMatchRows } from "./stored/rows.ts";

const ID_LENGTH = 20;

function infoOf({ id, name, rulesVersion, seats, options, presets, schemas }: Game): GameInfo {
  const json = (schema: z.ZodType): object => z.toJSONSchema(schema, { io: "input" });
  const views = { table: json(schemas.table), secret: json(schemas.secret), event: json(schemas.event) };
  return { id, name, rulesVersion, seats, options: json(options), presets: [...presets], ...views };
}

/** The games on offer, and making and finding their matches. */
export class Lobby {
  private infos: GameInfo[] | undefined;

  constructor(
    private readonly offered: readonly Game[],
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  games(): GameInfo[] {
    return (this.infos ??= this.offered.map(infoOf));
  }

  game(id: string): Game {
    const game = this.offered.find((each) => each.id === id);
    if (game) return game;
    const ids = this.offered.map((each) => each.id).join(", ");
    throw new Refusal("not_found", `There is no such game here. This server has: ${ids}.`);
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

  /** With the same `key` and request, a second call makes nothing and gives the same answer. */
  async create(request: NewMatch, key?: string): Promise<MadeMatch> {
    const game = this.game(request.game);
    const { min, max } = game.seats;
    if (request.seats.length < min || request.seats.length > max) {
      const wanted = min === max ? min : `${min} to ${max}`;
      throw new Refusal("malformed", `seats: ${game.name} takes ${wanted}, not ${request.seats.length}`);
    }
    const options = parse(game.options, request.options ?? {}, ["options"]);
    const id = mint(key, "id", request).slice(0, ID_LENGTH);
    const hostToken = mint(key, "host", request);
    const createdAt = this.clock.now();
    const secrets = { seed: randomHex(32), botSeed: randomHex(16), hostHash: hash(hostToken) };
    const header: Header = { ...request, ...secrets, id, options, rulesVersion: game.rulesVersion, createdAt };

    const step = advance(new Match(header, game, firstState(header)), { type: "create" }, createdAt);
    if (await this.store.insert({ ...newMatchRows(step), log: [entryRow(step, null)] }))
      this.log.info({ match: id, game: game.id }, "match created");
    return { id, hostToken };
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
    return { matches: page.map(listingOf), next: last ? `${last.created_at}.${last.id}` : null };
  }
}
