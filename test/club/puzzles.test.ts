import { expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { FIRST_RATING, progressIn, ratingAfter } from "../../server/club/puzzles/rating.ts";
import { firstDifference } from "../../server/engine/record.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { addPlayers, PASSWORD, signUp, Visitor } from "../kit/club.ts";
import { plant } from "../kit/matches.ts";
import { collectionOf, ownMatch, playLine } from "../kit/puzzles.ts";
import { ownSite, sharedSite } from "../kit/site.ts";

const site = sharedSite({ GAMES: "haldo,manor,storm" });

const begin = async (visitor, { id }, fields = {}) =>
  ownMatch(visitor.server, await visitor.ok("POST", `/puzzles/${id}/attempts`, { name: "Guest", ...fields }));
const solve = async (visitor, puzzle) => playLine(await begin(visitor, puzzle), puzzle.solution);
const progress = async (visitor, game = "manor") =>
  (await visitor.ok("GET", "/me/puzzles")).games.find((each) => each.game === game);

test("the list has the puzzles of the games that are on, page by page, and gives no solution away", async () => {
  const guest = new Visitor(site);
  const first = await guest.ok("GET", "/puzzles");
  const second = await guest.ok("GET", `/puzzles?next=${first.next}`);
  const shipped = [...(await collectionOf("haldo")), ...(await collectionOf("manor"))];
  expect([...first.puzzles, ...second.puzzles].map(({ id }) => id).sort()).toEqual(shipped.map(({ id }) => id).sort());
  expect([second.next, Object.keys(first.puzzles[0]).sort()]).toEqual([
    null,
    ["difficulty", "game", "goal", "id", "rating"],
  ]);
  expect((await guest.ok("GET", "/puzzles?game=storm")).puzzles).toEqual([]);
  const refused = ["chillon-win-d69518-47-7", "nothing", "manor-constructor-abcdef-1-1", "match-nothing-0"].map((id) =>
    guest.status("POST", `/puzzles/${id}/attempts`, { name: "Ada" }),
  );
  expect(new Set([await guest.status("GET", "/puzzles?game=chillon"), ...(await Promise.all(refused))])).toEqual(
    new Set([404]),
  );
});

test("solving raises the puzzle rating once, failing lowers it, and the try is on no list", async () => {
  const [ada] = await addPlayers(site, ["Ada"]);
  const puzzles = await collectionOf("manor");
  const next = async () => {
    const { next: id } = await progress(ada);
    return puzzles.find((each) => each.id === id);
  };
  const easy = await next();
  const { id, outcome, puzzle } = await solve(ada, easy);
  expect([easy.difficulty, outcome, puzzle.goal]).toEqual([
    "easy",
    { winners: [easy.seat], reason: "solved" },
    easy.goal,
  ]);
  expect(firstDifference(await ada.ok("GET", `/matches/${id}/record`), library)).toBeNull();
  const { rating, solved } = await progress(ada);
  await solve(ada, easy);
  expect([rating > FIRST_RATING, solved, (await progress(ada)).rating]).toEqual([true, 1, rating]);

  const second = await next();
  const open = await begin(ada, second);
  expect(await progress(ada)).toMatchObject({ next: second.id, match: open.id });
  const lists = await Promise.all(["/me", "/players/Ada", "/matches", "/hall"].map((path) => ada.ok("GET", path)));
  for (const match of [id, open.id]) expect(JSON.stringify(lists)).not.toContain(match);
  expect(lists[1]).toMatchObject({ ratings: {}, results: {} });
  await solve(ada, second);
  await expect
    .poll(() => progress(ada))
    .toMatchObject({ solved: 2, latest: { match: open.id, outcome: "failed", before: rating } });
  expect((await progress(ada)).rating).toBeLessThan(rating);
});

test("hints lead to the goal and leave the rating alone, as an undo does, and there is none after the obvious move", async () => {
  const [ben] = await addPlayers(site, ["Ben"]);
  const [hinted, undone] = await collectionOf("manor");
  const match = await begin(ben, hinted);
  let snapshot;
  do snapshot = await match.act(match.seat, (await match.ok(match.seat, "POST", "/hint")).action);
  while (snapshot.status === "playing");
  expect(snapshot.outcome.winners).toEqual([match.seat]);

  const other = await begin(ben, undone);
  await other.act(other.seat, undone.obvious);
  expect((await other.call(other.seat, "POST", "/hint")).body.error.phrase.key).toBe("refusal.noSureWay");
  await other.ok(other.seat, "POST", "/undo");
  await playLine(other, undone.solution);
  expect(await progress(ben)).toMatchObject({ rating: FIRST_RATING, solved: 2, latest: { outcome: "helped" } });
});

test("the solution is played out in a match of its own, and to look at it is to give up", async () => {
  const [cleo] = await addPlayers(site, ["Cleo"]);
  const [puzzle] = await collectionOf("haldo");
  const shown = await begin(cleo, puzzle, { show: true });
  expect((await shown.ok(0, "GET", "/record")).actions.map(({ action }) => action)).toEqual(puzzle.solution);
  expect(await progress(cleo, "haldo")).toMatchObject({ solved: 0, latest: { outcome: "failed" } });
});

test("a guest keeps their progress on signing up, on signing in, and on claiming a seat that had no cookie", async () => {
  const puzzles = await collectionOf("manor");
  const [newcomer, returning] = [new Visitor(site), new Visitor(site)];
  for (const [index, guest] of [newcomer, returning].entries()) {
    await guest.ok("POST", "/guest", {});
    for (const puzzle of puzzles.slice(index, index + 2)) await solve(guest, puzzle);
  }
  const before = await progress(newcomer);
  await newcomer.ok("POST", "/players", { name: "Dov", password: PASSWORD });
  expect(await progress(newcomer)).toEqual({ ...before, solved: 2 });
  await progress(returning);
  await returning.ok("POST", "/sign-in", { name: "Dov", password: PASSWORD });
  expect((await progress(newcomer)).solved).toBe(3);
  const bare = await begin(new Visitor(site), puzzles[5]);
  await playLine(bare, puzzles[5].solution);
  await newcomer.ok("POST", "/me/seats", { seats: [{ match: bare.id, token: bare.tokens[bare.seat] }] });
  await expect.poll(async () => (await progress(newcomer)).solved).toBe(4);
  expect((await newcomer.ok("GET", "/me/data")).puzzles).toHaveLength(4);
});

test("tries are deleted after a day, even across a restart, and one that was left costs nothing", async () => {
  const own = await ownSite();
  const eve = await signUp(own, "Eve");
  const [solved, left] = await collectionOf("manor");
  const ids = [(await solve(eve, solved)).id, (await begin(eve, left)).id];
  const { rating } = await progress(eve);
  await own.restart();
  own.clock.advance(LIMITS.puzzleTryMs);
  await expect.poll(async () => (await eve.ok("GET", `/matches?ids=${ids}`)).matches).toEqual([]);
  expect(await progress(eve)).toMatchObject({ rating, solved: 1, match: null });
  await solve(eve, left);
  expect((await progress(eve)).rating).toBeGreaterThan(rating);
});

test("a win that was thrown away is offered as a puzzle once the match has ended", async () => {
  const guest = new Visitor(site);
  const puzzle = (await collectionOf("haldo")).find(
    ({ goal, position }) => goal === "win" && JSON.parse(position).phase === "card",
  );
  const origin = { position: JSON.parse(puzzle.position), resigned: [] };
  const game = library.find("haldo", puzzle.rulesVersion);
  const [match, hopeless] = [await plant(site, { game, seats: 1, origin }), await plant(site, { game, seats: 1 })];
  const { view } = await match.snapshot(0);
  await match.act(0, puzzle.obvious);
  expect((await match.call(null, "GET", "/seats/0/missed-win")).status).toBe(409);
  for (const each of [match, hopeless]) await each.ok(0, "POST", "/resign");
  expect(await hopeless.ok(null, "GET", "/seats/0/missed-win")).toEqual({ missed: null });
  expect((await match.call(null, "GET", "/seats/1/missed-win")).status).toBe(404);

  const { missed } = await match.ok(null, "GET", "/seats/0/missed-win");
  const again = await begin(guest, { id: missed.puzzle });
  expect([missed.step, (await again.snapshot(0)).view]).toEqual([0, view]);
  expect((await playLine(again, puzzle.solution)).outcome).toEqual({ winners: [0], reason: "victory" });
  expect(await again.ok(null, "GET", "/seats/0/missed-win")).toEqual({ missed: null });
});

test("a rating that rises picks harder puzzles, and there is a next one when all have been tried", async () => {
  const puzzles = await collectionOf("manor");
  const results = [];
  const picked = puzzles.map(() => {
    const { next } = progressIn(puzzles, results, undefined, 0);
    const puzzle = puzzles.find(({ id }) => id === next);
    results.push({ puzzle: next, rating: puzzle.rating, outcome: "solved", solved: 1, match_id: next, ended_at: 1 });
    return puzzle.difficulty;
  });
  expect([picked[0], picked[12], picked[30]]).toEqual(["easy", "medium", "hard"]);
  expect(new Set(results.map(({ puzzle }) => puzzle)).size).toBe(puzzles.length);
  expect(progressIn(puzzles, results, undefined, 0)).toMatchObject({
    solved: puzzles.length,
    next: expect.any(String),
  });
  expect(ratingAfter([{ rating: FIRST_RATING, outcome: "failed" }])).toBe(FIRST_RATING - 40);
});
