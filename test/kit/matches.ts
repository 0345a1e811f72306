import { randomUUID } from "node:crypto";
import { pino } from "pino";
import { expect } from "vitest";
import { library } from "../../server/cli/library.ts";
import { openStore } from "../../server/cli/storage.ts";
import { MatchReader } from "../../server/match/stored/reader.ts";
import { BackgroundWork } from "../../server/platform/background-work.ts";
import { matchRows, NAMES } from "./rows.ts";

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

export async function withStore(server, job) {
  const store = await openStore({ DATA_DIR: server.dataDir, DATABASE_URL: server.env.DATABASE_URL });
  store.leaveTopicsAsJobs();
  try {
    return await job(store);
  } finally {
    await store.close();
  }
}

/** A match as the test server's store holds it. */
export function storedMatch(server, id) {
  return withStore(server, async (store) => {
    return (await new MatchReader(store, library, new BackgroundWork(), pino({ level: "silent" })).load(id)).match;
  });
}

/** Writes a match into a test server's own store. It takes what `matchRows` takes. */
export async function plant(server, description) {
  const { rows, id, tokens, hostToken } = matchRows(description);
  expect(await withStore(server, (store) => store.insert(rows))).toBe(true);
  return new TestMatch(server, id, tokens, hostToken);
}
