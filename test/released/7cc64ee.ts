import { cpSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import Database from "libsql";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { firstDifference } from "../../server/engine/record.ts";
import { sqliteFile } from "../../server/store/sqlite.ts";
import { allActions } from "../../shared/core/offers.ts";
import { readChunks } from "../../shared/protocol/chunks.ts";
import { TestMatch } from "../kit/matches.ts";
import { Site } from "../kit/site.ts";

// A database that release 7cc64ee wrote, with all that it answered about each match to each viewer.

export const SAVED = "test/fixtures/released/7cc64ee";
const matches = JSON.parse(gunzipSync(readFileSync(`${SAVED}/answers.json.gz`)).toString());

/** A match that has not started expires after a week, so the copy's are made new. */
function copyDatabase(dataDir) {
  cpSync(`${SAVED}/postern.db`, sqliteFile(dataDir));
  const db = new Database(sqliteFile(dataDir));
  db.exec(`update matches set header = json_set(header, '$.createdAt', ${Date.now()}) where status = 'open'`);
  return db;
}

function lastView(frames) {
  return readChunks(new Map(frames.flatMap(({ changes }) => Object.entries(changes))));
}

export function firstReleaseTests(prepare) {
  const server = new Site();
  beforeAll(async () => {
    const db = copyDatabase(server.dataDir);
    await prepare(db, server.env);
    db.close();
    await server.start();
  });
  afterEach(() => expect(server.errors).toEqual([]));
  afterAll(() => server.stop());

  test.each(matches)("$name: every viewer gets what they got, and play goes on", async (saved) => {
    const tokens = saved.viewers.flatMap(({ token }) => token ?? []);
    const match = new TestMatch(server, saved.id, tokens, saved.hostToken);
    const { body } = await server.call("GET", `/api/matches?ids=${saved.id}`);
    expect(body.matches).toMatchObject([saved.listing]);
    for (const { snapshot, events, frames } of saved.viewers) {
      const { seat } = snapshot;
      expect(await match.events(seat)).toMatchObject(events);
      for (const after of [3, events.length - 2].filter((seq) => seq > 0))
        expect((await match.ok(seat, "GET", `/events?after=${after}`)).events).toMatchObject(events.slice(after));
      const chat = events.filter(({ type }) => type === "chat");
      expect((await match.ok(seat, "GET", "/events?only=chat")).events).toMatchObject(chat);
      // The wording of a prompt may be bettered.
      delete snapshot.prompt?.text;
      expect(await match.snapshot(seat)).toMatchObject(snapshot);
      if (frames) expect(lastView((await match.ok(seat, "GET", "/replay")).frames)).toMatchObject(lastView(frames));
    }
    if (saved.record) expect(await match.ok(null, "GET", "/record")).toMatchObject(saved.record);
    if (saved.replaced)
      expect((await server.call("GET", `/api/matches/${saved.id}/events`, { token: saved.replaced })).status).toBe(401);
    if (saved.listing.status !== "playing") return;

    const [due] = saved.listing.due;
    await match.act(due, allActions((await match.snapshot(due)).prompt.offers)[0]);
    for (const seat of tokens.keys()) await match.call(seat, "POST", "/resign");
    expect(firstDifference(await match.ok(null, "GET", "/record"), library)).toBeNull();
    const { events, snapshot } = saved.viewers[0];
    const now = await match.events(0);
    expect(now.map(({ seq }) => seq)).toEqual(now.map((_, index) => index + 1));
    expect(now.slice(0, snapshot.seq)).toMatchObject(events);
    const fromGallery = (all) => all.filter(({ channel }) => channel === "gallery").map(({ text }) => text);
    expect(fromGallery(now)).toEqual(fromGallery(saved.viewers.at(-1).events));
  });
}
