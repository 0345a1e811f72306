import { z } from "zod";
import { LIMITS } from "../../shared/protocol/limits.ts";
import type { GameInfo, Listing } from "../../shared/protocol/protocol.ts";
import type { LobbyQuery, NewMatch } from "../../shared/protocol/requests.ts";
import type { Game } from "../engine/game.ts";
import { Course } from "./course.ts";
import { emptyLedger, type Header } from "./ledger.ts";
import { parse, Refusal } from "./refusal.ts";
import { entryOf, listingOf, wholeMatchOf } from "./rows.ts";
import { stored, type Services } from "./services.ts";
import { hash, mint, randomHex } from "./tokens.ts";

const ID_LENGTH = 20;

export function isMatchId(text: string): boolean {
  return /^[\w-]{1,64}$/.test(text);
}

export function offeredGame({ library, offered }: Services, id: string): Game {
  const game = offered.includes(id) ? library.find(id) : undefined;
  if (!game) throw new Refusal("not_found", `There is no such game here. This server has: ${offered.join(", ")}.`);
  return game;
}

export function listGames(services: Services): GameInfo[] {
  return services.offered.map((offered) => {
    const { id, name, seats, options } = offeredGame(services, offered);
    return { id, name, seats, options: z.toJSONSchema(options, { io: "input" }) as GameInfo["options"] };
  });
}

/** With the same `key` and request, a second call makes nothing and gives the same answer. */
export async function createMatch(
  services: Services,
  request: NewMatch,
  key?: string,
): Promise<{ id: string; hostToken: string }> {
  const game = offeredGame(services, request.game);
  const { min, max } = game.seats;
  if (request.seats.length < min || request.seats.length > max) {
    const wanted = min === max ? min : `${min} to ${max}`;
    throw new Refusal("malformed", `seats: ${game.name} takes ${wanted}, not ${request.seats.length}`);
  }
  const options = parse(game.options, request.options ?? {}, ["options"]);
  const id = mint(key, "id", request).slice(0, ID_LENGTH);
  const hostToken = mint(key, "host", request);
  const createdAt = Date.now();
  const secrets = { seed: randomHex(32), botSeed: randomHex(16), hostHash: hash(hostToken) };
  const header: Header = { ...request, ...secrets, id, options, rulesVersion: game.rulesVersion, createdAt };

  const course = new Course(header, game, emptyLedger(header));
  const told = course.advance({ type: "create" }, createdAt);
  const rows = wholeMatchOf(course, [entryOf(course, { type: "create" }, told, createdAt, null)]);
  if (await stored(services, services.store.insert(rows)))
    services.log.info({ match: id, game: game.id }, "match created");
  return { id, hostToken };
}

/** Public matches, or those with the given ids, whose holder needs no listing to find them. */
export async function listMatches(
  services: Services,
  query: LobbyQuery,
): Promise<{ matches: Listing[]; next: string | null }> {
  const ids = query.ids?.split(",").filter(isMatchId);
  if (ids?.length === 0) return { matches: [], next: null };
  const [time, id] = query.next?.split(".") ?? [];
  const before = id === undefined ? undefined : { created_at: Number(time), id };
  const filter = { ids, before, status: query.status, listed: !ids, limit: LIMITS.matchesPerPage + 1 };
  const rows = await stored(services, services.store.list(filter));
  const page = rows.slice(0, LIMITS.matchesPerPage);
  const last = rows.length > page.length ? page.at(-1) : undefined;
  return { matches: page.map(listingOf), next: last ? `${last.created_at}.${last.id}` : null };
}
