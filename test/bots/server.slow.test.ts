import { expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { firstDifference } from "../../server/engine/record.ts";
import { haldo } from "../../server/games/haldo/index.ts";
import { isOffered } from "../../shared/core/offers.ts";
import { createMatch, plant } from "../kit/matches.ts";
import { seatsFor } from "../kit/players.ts";
import { ownServer, sharedServer } from "../kit/server.ts";

const server = sharedServer({ BOT_THREADS: "1" });

async function finished(match) {
  await expect.poll(async () => (await match.snapshot()).status).toBe("finished");
  return match;
}

test("hard searches in the server's threads: with them it leaves normal's line of play, and without them never", async () => {
  const solo = (on, level, seed) => plant(on, { game: haldo, seats: [`bot:${level}`], seed });
  const story = async (match) => (await match.events()).filter(({ type }) => type !== "started");
  const threadless = await ownServer({ BOT_THREADS: "0" });
  const normal = await story(await finished(await solo(threadless, "normal", 1)));
  expect(await story(await finished(await solo(threadless, "hard", 1)))).toEqual(normal);

  // A busy machine can cut every search of a match short, so the same match is played until one is not.
  const threaded = await ownServer({ BOT_THREADS: "1" });
  let match = await solo(threaded, "hard", 1);
  const departs = async () => {
    const { status } = await match.snapshot();
    const events = await story(match);
    if (status === "finished") match = await solo(threaded, "hard", 1);
    return JSON.stringify(events) !== JSON.stringify(normal.slice(0, events.length));
  };
  await expect.poll(departs, { timeout: 200_000, interval: 200 }).toBe(true);
  expect(threaded.errors).toEqual([]);
});

test("bots play on after the server is killed, with nobody asking for their match", async () => {
  const own = await ownServer({ BOT_THREADS: "1" });
  const match = await createMatch(own, { game: "haldo", seats: ["bot:easy", "bot:normal"], botPaceMs: 30 });
  const { seq } = await match.snapshot();
  expect((await match.ok(null, "GET", `?after=${seq}`)).status).toBe("playing");
  await own.restart();
  // The lobby reads the store, and loads no match.
  const listed = async () => (await own.call("GET", `/api/matches?ids=${match.id}`)).body.matches[0].status;
  await expect.poll(listed, { timeout: 120_000, interval: 200 }).toBe("finished");
  expect(firstDifference(await match.ok(null, "GET", "/record"), library)).toBeNull();
  expect(own.errors).toEqual([]);
});

test.each(library.current.map((game) => [game.id, game]))(
  "a hint in %s is offered, and can be played",
  async (_, game) => {
    const match = await plant(server, { game, seats: seatsFor(game), hints: true });
    const [seat] = (await match.snapshot()).due;
    const before = await match.snapshot(seat);
    const hint = await match.ok(seat, "POST", "/hint");
    expect(hint.promptId).toBe(before.prompt.id);
    expect(isOffered(before.prompt.offers, hint.action)).toBe(true);
    expect(await match.snapshot(seat)).toEqual(before);
    await match.ok(seat, "POST", "/actions", { id: "hinted", ...hint });
  },
);

test("the only human may have a hint", async () => {
  const match = await createMatch(server, { game: "colditz", seats: ["human", "bot:random"], botPaceMs: 60_000 });
  const { settings, prompt } = await match.snapshot(0);
  expect(settings.hints).toBe(true);
  expect(isOffered(prompt.offers, (await match.ok(0, "POST", "/hint")).action)).toBe(true);
});

test("a hint is refused among several humans, to a spectator, and to a seat with nothing to decide", async () => {
  const refusal = async (match, viewer) => (await match.call(viewer, "POST", "/hint")).body.error?.code;
  const strict = await createMatch(server, { game: "chillon", seats: ["human", "human"] });
  const { due, settings } = await strict.snapshot();
  expect(settings.hints).toBe(false);
  expect(await refusal(strict, due[0])).toBe("forbidden");

  const lenient = await createMatch(server, { game: "chillon", seats: ["human", "human"], hints: true });
  expect(await refusal(lenient, null)).toBe("unauthorized");
  expect(await refusal(lenient, 1 - (await lenient.snapshot()).due[0])).toBe("conflict");
});
