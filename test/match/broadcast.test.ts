import { expect, test, vi } from "vitest";
import { chillon } from "../../server/games/chillon/index.ts";
import { Store } from "../../server/store/store.ts";
import { range } from "../../shared/core/lists.ts";
import { allActions } from "../../shared/core/offers.ts";
import { CALLER_RATES } from "../../shared/protocol/limits.ts";
import { createMatch, plant } from "../kit/matches.ts";
import { ownSite } from "../kit/site.ts";
import { connect } from "../kit/sockets.ts";
import { playTurn } from "../kit/tables.ts";

const DELAY_MS = 20_000;
const broadcast = { delaySeconds: DELAY_MS / 1000 };
const TWO = { game: "chillon", seats: ["human", "human"], broadcast };

const aired = (match) => match.ok(null, "GET", "/broadcast");
const airedTo = ({ messages }) => messages.filter(({ type }) => type === "aired").map(({ message }) => message);

async function position(match) {
  const snapshots = await Promise.all(match.tokens.map((_, seat) => match.snapshot(seat)));
  return { table: snapshots[0].view.table, secrets: snapshots.map(({ view }) => view.secret) };
}

async function begun(request = TWO) {
  const site = await ownSite({}, { frozen: true });
  const match = await createMatch(site, request);
  return { site, match, first: await position(match) };
}

test("it is never the default, has bounds, and is named before anyone sits", async () => {
  const site = await ownSite();
  const plain = await createMatch(site, { ...TWO, broadcast: undefined });
  expect([(await plain.snapshot()).settings.broadcast, (await plain.call(null, "GET", "/broadcast")).status]).toEqual([
    null,
    403,
  ]);
  for (const delaySeconds of [4, 3601, 7.5])
    expect((await site.call("POST", "/api/matches", { body: { ...TWO, broadcast: { delaySeconds } } })).status).toBe(
      400,
    );
  const open = await createMatch(site, TWO, { seated: false });
  expect((await open.snapshot()).settings.broadcast).toEqual(broadcast);
  expect((await site.call("GET", "/api/matches?status=open")).body.matches).toMatchObject([{ broadcast }]);
});

test("it shows every hand once the delay has passed, and not a millisecond before", async () => {
  const { site, match, first } = await begun();
  site.clock.advance(DELAY_MS - 1);
  await playTurn(match);
  expect(await aired(match)).toEqual({ step: null, table: null, secrets: null, chances: null });
  site.clock.advance(1);
  expect(await aired(match)).toMatchObject({ step: 0, ...first, chances: [[expect.any(Number), expect.any(Number)]] });
  const waiting = match.ok(null, "GET", "/broadcast?after=0");
  site.clock.advance(DELAY_MS - 1);
  expect((await waiting).step).toBeGreaterThan(0);
  expect(await aired(match)).toMatchObject(await position(match));
});

test("an action that is taken back shows for as long as it stood, and no sooner", async () => {
  const { site, match, first } = await begun({ ...TWO, game: "haldo" });
  const [seat] = (await match.snapshot()).due;
  site.clock.advance(1000);
  await match.act(seat, allActions((await match.snapshot(seat)).prompt.offers).at(-1));
  const tried = await position(match);
  site.clock.advance(1000);
  await match.ok(seat, "POST", "/undo");
  site.clock.advance(DELAY_MS - 2000);
  for (const [step, expected] of [first, tried, first].entries()) {
    expect(await aired(match)).toMatchObject({ step, ...expected });
    site.clock.advance(1000);
  }
});

test("neither a pause nor a restart nor an outage lets it catch up", async () => {
  const { site, match, first } = await begun();
  site.clock.advance(DELAY_MS);
  await playTurn(match);
  for (const seat of [0, 1]) await match.ok(seat, "POST", "/pause", { active: true });
  site.clock.advance(10 * DELAY_MS);
  expect(await aired(match)).toMatchObject({ step: 0, ...first });
  await site.restart();
  expect(await aired(match)).toMatchObject({ step: 0, ...first });
  await match.ok(0, "POST", "/pause", { active: false });
  await site.halt();
  site.clock.advance(10 * DELAY_MS);
  await site.start();
  expect(await aired(match)).toMatchObject({ step: 0, ...first });
  site.clock.advance(2 * DELAY_MS);
  expect(await aired(match)).toMatchObject(await position(match));
});

test("it is worked out once for a crowd, who all get the same", async () => {
  const site = await ownSite({}, { frozen: true });
  const match = await plant(site, { game: chillon, seats: 2, broadcast, time: site.clock.now() });
  await playTurn(match);
  const crowd = await Promise.all(range(40).map(() => connect(match)));
  const secret = vi.spyOn(chillon, "secret");
  site.clock.advance(DELAY_MS);
  const [{ step }] = await Promise.all(crowd.map(() => aired(match)));
  await Promise.all(crowd.map((socket) => socket.settled()));
  expect(step).toBeGreaterThan(0);
  expect(secret).toHaveBeenCalledTimes(2 * (step + 1));
  for (const socket of crowd) expect(airedTo(socket)).toEqual(airedTo(crowd[0]));
  expect(airedTo(crowd[0]).at(-1).step).toBe(step);
});

test("a match that nobody else wants stays open for as long as its broadcast takes to catch up", async () => {
  const { site, match } = await begun();
  await playTurn(match);
  const present = await position(match);
  site.clock.advance(DELAY_MS);
  const { entries } = Store.prototype;
  vi.spyOn(Store.prototype, "entries").mockImplementationOnce(async function (...range) {
    for (let sweep = 0; sweep < 3; sweep++) {
      site.clock.advance(60_000);
      await site.call("GET", "/api/games");
    }
    return entries.apply(this, range);
  });
  expect(await aired(match)).toMatchObject(present);
});

test("making a broadcast catch up counts as a replay, and following it does not", async () => {
  const { site, match } = await begun();
  const another = await createMatch(site, TWO);
  await aired(match);
  const statuses = await Promise.all(
    range(CALLER_RATES.replays.points).map(async () => (await match.call(null, "GET", "/broadcast/replay")).status),
  );
  expect(statuses.filter((status) => status === 429)).toHaveLength(1);
  expect((await another.call(null, "GET", "/broadcast")).status).toBe(429);
  expect((await match.call(null, "GET", "/broadcast")).status).toBe(200);
});
