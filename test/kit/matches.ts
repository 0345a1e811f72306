import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { firstCheckpoint } from "../../server/engine/run.ts";
import { Course } from "../../server/matches/course.ts";
import { emptyLedger } from "../../server/matches/ledger.ts";
import { entryOf, wholeMatchOf } from "../../server/matches/rows.ts";
import { hash } from "../../server/matches/tokens.ts";
import { openStore } from "../../server/cli/storage.ts";
import { seedFrom } from "../../shared/random.ts";

export const NAMES = ["Ada", "Ben", "Cleo", "Dov", "Eve", "Finn"];

/** A match as a program sees it over HTTP. A viewer is a seat, or null for a spectator. */
export class TestMatch {
  constructor(
    public server,
    readonly id: string,
    readonly tokens: string[],
    readonly hostToken: string,
  ) {}

  call(viewer, method, path, body?, headers?) {
    return this.server.call(method, `/api/matches/${this.id}${path}`, { body, headers, token: this.tokens[viewer] });
  }

  async ok(viewer, method, path, body?) {
    const response = await this.call(viewer, method, path, body);
    expect(response.status, response.text).toBe(200);
    return response.body;
  }

  snapshot(viewer = null) {
    return this.ok(viewer, "GET", "");
  }

  /** Plays an action that must be accepted, and returns the seat's new snapshot. */
  async act(seat, action) {
    const { prompt } = await this.snapshot(seat);
    return this.ok(seat, "POST", "/actions", { id: randomUUID(), promptId: prompt?.id, action });
  }

  /** Every event of a viewer. */
  async events(viewer = null) {
    const events = [];
    for (;;) {
      const page = (await this.ok(viewer, "GET", `/events?after=${events.length}`)).events;
      if (page.length === 0) return events;
      events.push(...page);
    }
  }
}

/** Makes a match through the API, and fills its human seats unless `seated` is false. */
export async function createMatch(server, request, { seated = true } = {}) {
  const made = await server.call("POST", "/api/matches", { body: { botPaceMs: 0, ...request } });
  expect(made.status, made.text).toBe(201);
  const match = new TestMatch(server, made.body.id, [], made.body.hostToken);
  for (const [seat, kind] of request.seats.entries()) {
    if (seated && kind === "human")
      match.tokens[seat] = (await match.ok(null, "POST", `/seats/${seat}`, { name: NAMES[seat] })).token;
  }
  return match;
}

/**
 * The rows of a started match. `seed` fixes its dice and bots: with the same label it is the match that `SelfPlay`
 * plays, so `actions` can come from there. `arrange(state)` then changes or replaces the position, after which the
 * match plays on but no longer replays.
 */
export function matchRows({
  game,
  seats,
  options = {},
  seed = "test",
  actions = [],
  arrange,
  seated = true,
  id = randomUUID(),
  time = Date.now(),
  ...settings
}) {
  const kinds = typeof seats === "number" ? Array(seats).fill("human") : seats;
  const tokens = kinds.map((kind, seat) => (seated && kind === "human" ? seedFrom(`token ${id} ${seat}`) : undefined));
  const hostToken = seedFrom(`host ${id}`);
  const header = {
    id,
    game: game.id,
    rulesVersion: game.rulesVersion,
    options: game.options.parse(options),
    seats: kinds,
    visibility: "public",
    botPaceMs: 0,
    clock: { kind: "none" },
    hints: false,
    seed: seedFrom(`match ${seed}`),
    botSeed: seedFrom(`bots ${seed}`),
    hostHash: hash(hostToken),
    createdAt: time,
    ...settings,
  };
  const course = new Course(header, game, emptyLedger(header));
  const changes = [
    { type: "create" },
    ...tokens.flatMap((token, seat) =>
      token ? { type: "sit", seat, name: NAMES[seat], nonce: "", tokenHash: hash(token) } : [],
    ),
    ...actions.map((input) => ({ type: "input", ...input })),
  ];
  const entries = changes.map((change) => entryOf(course, change, course.advance(change, time), time, null));
  if (arrange) {
    const { state, checkpoint } = course.run;
    course.restore({
      ...course.ledger,
      checkpoint: firstCheckpoint(game, arrange(state) ?? state, kinds.length, checkpoint.position),
    });
    // A change with no effect, after which the ledger knows who is due.
    entries.push(entryOf(course, { type: "claim" }, course.advance({ type: "claim" }, time), time, null));
  }
  return { rows: wholeMatchOf(course, entries), course, id, tokens, hostToken };
}

export async function withStore(server, job) {
  const store = await openStore({ DATA_DIR: server.dataDir, DATABASE_URL: server.env.DATABASE_URL });
  try {
    return await job(store);
  } finally {
    await store.close();
  }
}

/** Writes a match into a test server's own store. It takes what `matchRows` takes. */
export async function plant(server, description) {
  const { rows, id, tokens, hostToken } = matchRows(description);
  expect(await withStore(server, (store) => store.insert(rows))).toBe(true);
  return new TestMatch(server, id, tokens, hostToken);
}
