import { expect, test } from "vitest";
import { matchOf, resultOf, simulate } from "../../server/bots/simulate.ts";
import { playPart } from "../../server/bots/trial-matches.ts";
import { library } from "../../server/cli/library.ts";
import { range } from "../../shared/core/lists.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { addPlayers, Visitor } from "../kit/club.ts";
import { withStore } from "../kit/matches.ts";
import { seatsFor } from "../kit/players.ts";
import { ownSite } from "../kit/site.ts";

const QUEST = { game: "storm", seats: 1, options: { shortMoves: true } };

async function answerTo(visitor, { id, version, summary }) {
  return summary ?? answerTo(visitor, await visitor.ok("GET", `/balances/${id}?after=${version}`));
}

/** One match, cut after every action and sent through JSON each time. */
function inParts(game, seats, mostActions) {
  const part = { terms: { seats, options: {} }, index: 0, underWay: null, mostActions, ms: 0 };
  for (;;) {
    const done = JSON.parse(JSON.stringify(playPart(game, part)));
    if (done.result) return done.result;
    part.underWay = done.underWay;
  }
}

test.each(library.current.map((game) => [game.id, game]))(
  "a match of %s is the same however it is cut",
  (_id, game) => {
    const seats = seatsFor(game);
    const whole = matchOf(game, { bots: Array(seats).fill("normal"), seed: "fair" }, 0).playOut();
    expect(inParts(game, seats, LIMITS.balance.actions)).toEqual(resultOf(whole));
  },
);

test("a match that goes on too long is stopped, and counts as unfinished", () => {
  expect(inParts(library.find("manor"), 2, 10)).toMatchObject({ outcome: null, actions: 10 });
});

test("a check survives a restart, agrees with `simulate`, and is stored for whoever asks next", async () => {
  const site = await ownSite();
  const [ada, ben] = [new Visitor(site), new Visitor(site)];
  const asked = await ada.ok("POST", "/balances", QUEST);
  expect(asked).toMatchObject({ played: 0, matches: 100, summary: null });
  await site.restart();
  // The job of a process that has stopped is taken up when its claim runs out.
  site.clock.advance(60_000);
  const summary = await answerTo(ada, asked);
  expect(summary).toEqual(simulate(library.find("storm"), { ...QUEST, bots: ["normal"], matches: 100, seed: "fair" }));
  const again = await ben.ok("POST", "/balances", { ...QUEST, options: { lastingKey: false, shortMoves: true } });
  expect(again).toEqual({ id: asked.id, played: 100, matches: 100, summary });
  expect((await ben.ok("POST", "/balances", { ...QUEST, options: {} })).id).not.toBe(asked.id);
  expect(site.errors).toEqual([]);
});

test("what bots cannot try is refused, and says why", async () => {
  const visitor = new Visitor(await ownSite({ GAMES: "colditz" }));
  const ask = (request) => visitor.call("POST", "/balances", { game: "colditz", seats: 3, ...request });
  const answers = await Promise.all([{ seats: 7 }, { options: { guards: "none" } }, { game: "storm" }].map(ask));
  expect(answers.map(({ status }) => status)).toEqual([400, 400, 404]);
  expect((await ask({ options: { timeLimit: 30 } })).text).toContain("time limit");
  expect(await visitor.status("GET", "/balances/unknown")).toBe(404);
});

test("one caller can have only a few checks waiting, and the server keeps only so many waiting and stored", async () => {
  const site = await ownSite();
  const visitor = new Visitor(site);
  const ask = (rounds) => visitor.status("POST", "/balances", { game: "colditz", seats: 6, options: { rounds } });
  const plant = (count, summary) =>
    withStore(site, (store) =>
      store.write(async (db) => {
        const rows = range(count).map((n) => ({ id: `${summary} ${n}`, terms: "{}", asked_at: n, played: 0, summary }));
        await db.insertInto("balances").values(rows).execute();
      }),
    );
  await plant(LIMITS.balance.kept, "{}");
  const { waiting, waitingPerSource } = LIMITS.balance;
  const asked = await Promise.all(range(waitingPerSource + 2).map((number) => ask(20 + number)));
  expect(asked.toSorted()).toEqual([...Array(waitingPerSource).fill(200), 429, 429]);
  expect([await ask(50), await ask(20 + asked.indexOf(200))]).toEqual([429, 200]);
  const [ada, ben] = await addPlayers(site, ["Ada", "Ben"]);
  await ada.ok("POST", "/balances", { game: "colditz", seats: 6, options: { rounds: 60 } });
  expect(await withStore(site, ({ db }) => db.selectFrom("balances").select("id").execute())).toHaveLength(
    LIMITS.balance.kept,
  );

  await plant(waiting - waitingPerSource - 1, null);
  expect((await ben.call("POST", "/balances", QUEST)).text).toContain("many set-ups to try");
});
