import { expect, test } from "vitest";
import { cellArea } from "../../client/games/chillon/layout.ts";
import { library } from "../../server/cli/library.ts";
import { ranked } from "../../shared/core/lists.ts";
import { allActions } from "../../shared/core/offers.ts";
import { EXIT, KEY_CHEST } from "../../shared/games/chillon/grid.ts";
import {
  browserRig,
  describeInBrowser,
  DESKTOP,
  expectAccessible,
  expectTidy,
  PHONE,
  play,
  screenshot,
} from "../kit/browser.ts";
import { Visitor } from "../kit/club.ts";
import { plant } from "../kit/matches.ts";
import { collectionOf, ownMatch } from "../kit/puzzles.ts";
import { ownSite } from "../kit/site.ts";

const DAY = 86_400_000;
const button = (within, name) => within.getByRole("button", { name });
const matchOn = (page) => new URL(page.url()).pathname.split("/").at(-1);
const boardOf = (page) => page.locator(".table .camera, .table .text-view").waitFor({ state: "attached" });
const ask = (page, path) => page.evaluate((address) => fetch(`api${address}`).then((answer) => answer.json()), path);
const inPhase =
  (wanted, phase) =>
  ({ goal, position }) =>
    goal === wanted && JSON.parse(position).phase === phase;

/** Presses something that leads to another match, and waits for its board. */
async function goBy(page, press) {
  const [before, table] = [page.url(), await page.$(".table")];
  await press();
  await page.waitForURL((url) => url.pathname.includes("/m/") && !before.includes(url.pathname));
  await table?.waitForElementState("hidden");
  await boardOf(page);
}

async function puzzleOn(page) {
  const { game, puzzle } = await ask(page, `/matches/${matchOn(page)}`);
  return (await collectionOf(game)).find(({ id }) => id === puzzle.id);
}

/** Those of the areas that the board's window cuts off. It runs in the page, on a layer that moves with the camera. */
function outOfSight(layer, areas) {
  const camera = new DOMMatrix(layer.style.transform);
  const { clientWidth, clientHeight } = layer.parentElement;
  const shows = ({ x, y }) => x >= 0 && y >= 0 && x <= clientWidth && y <= clientHeight;
  const corners = ({ x, y, width, height }) =>
    [-0.5, 0.5].map((side) => camera.transformPoint({ x: x + side * width, y: y + side * height }));
  return areas.filter((area) => !corners(area).every(shows));
}

describeInBrowser("someone alone", () => {
  const rig = browserRig({ GAMES: "manor,haldo" });

  test("on a phone, starts a puzzle in one tap, gives it up, watches the solution, and solves it and the next", async () => {
    const site = await ownSite({ GAMES: "manor" });
    const page = await rig.open(site.url, PHONE);
    await button(page, /Today’s deal Chaos Manor/).waitFor();
    await expectTidy(page, "alone-home-phone");
    await goBy(page, () => button(page, /Solve a puzzle/).tap());
    const puzzle = await puzzleOn(page);
    await page.getByRole("note", { name: "Puzzle" }).getByText("this turn").waitFor();
    await expectTidy(page, "alone-puzzle-phone");

    await button(page, "Show the solution").tap();
    await goBy(page, () => page.locator("dialog .primary").tap());
    await page.getByText(`${puzzle.solution.length} / ${puzzle.solution.length}`).waitFor();
    await expectTidy(page, "alone-solution-phone");
    await goBy(page, () => button(page, "Try again").tap());
    for (const action of puzzle.solution) await play(page, action, { hand: "touch" });
    const end = page.getByRole("dialog", { name: "Solved!" });
    await end.getByText("Only a first try moves your puzzle rating").waitFor();

    await goBy(page, () => button(end, "Next puzzle").tap());
    for (const action of (await puzzleOn(page)).solution) await play(page, action, { hand: "touch" });
    await end.getByText(/Puzzle rating: \d+ \(\+\d+\)/).waitFor();
    await expectTidy(page, "alone-solved-phone");
    await end.getByRole("link", { name: "All puzzles" }).tap();
    await page.getByText(/2 of \d+ solved/).waitFor();
    await expectTidy(page, "alone-puzzles-phone");
    await page.getByRole("link", { name: "Postern home" }).tap();
    await page.getByRole("heading", { name: "Open tables" }).waitFor();
    expect(await page.locator('a[href^="m/"]').count()).toBe(0);
  });

  test.each([
    ["catch", []],
    ["key", [KEY_CHEST]],
    ["win", [EXIT]],
  ])("on a phone, sees every guard and the goal when Chillon's `%s` puzzle opens", async (goal, aims) => {
    const site = await ownSite({ GAMES: "chillon" });
    const guardsIn = ({ position }) => JSON.parse(position).guards.map(({ cell }) => cell);
    const puzzles = (await collectionOf("chillon")).filter((each) => each.goal === goal);
    const [puzzle] = ranked(puzzles, (each) => new Set(guardsIn(each)).size);
    const page = await rig.open(`${site.url}/puzzles/${puzzle.id}`, PHONE);
    await goBy(page, () => button(page, "Start the puzzle").tap());
    await page.locator(".targets [data-offer]").first().waitFor({ state: "attached" });
    const tiles = [...guardsIn(puzzle), ...aims].map(cellArea);
    await expect.poll(() => page.locator(".targets").evaluate(outOfSight, tiles)).toEqual([]);
  });

  test("in German, by keyboard and with the board as text, fails a puzzle from a link, and then gets a hint", async () => {
    const puzzle = (await collectionOf("haldo")).find(inPhase("chomp", "act"));
    const page = await rig.open(`/puzzles/${puzzle.id}`, { locale: "de-DE" });
    await page.evaluate(() => localStorage.setItem("postern.preferences", JSON.stringify({ textView: true })));
    await page.reload();
    await goBy(page, () => button(page, "Das Rätsel beginnen").press("Enter"));
    await page.getByRole("note", { name: "Rätsel" }).getByText(`Friss in diesem Zug ${puzzle.gain} Bauern.`).waitFor();
    await page.locator('[data-offer="end"]').press("Enter");
    await page.locator("dialog .primary").press("Enter");
    const end = page.getByRole("dialog", { name: "Diesmal nicht" });
    await end.getByText(/Rätselwertung: \d+ \([-−]\d+\)/).waitFor();
    await expectTidy(page, "alone-failed-german");
    await goBy(page, () => button(end, "Noch einmal").press("Enter"));
    await button(page, "Tipp").press("Enter");
    await page.locator(".asked").getByText("Tipp:").waitFor();
    await expectAccessible(page);
  });

  test("after a lost match, is shown the win that was there", async () => {
    const puzzle = (await collectionOf("haldo")).find(inPhase("win", "card"));
    const origin = { position: JSON.parse(puzzle.position), resigned: [] };
    const match = await plant(rig.server, { game: library.find("haldo", puzzle.rulesVersion), seats: 1, origin });
    await match.ok(0, "POST", "/resign");
    const page = await rig.sit(match, 0, DESKTOP);
    await page.getByText("You had a win here").waitFor();
    await expectTidy(page, "alone-missed-win");
    await goBy(page, () => button(page, "Find it").click());
    await screenshot(page, "alone-puzzle");
    for (const action of puzzle.solution) await play(page, action);
    await page.getByRole("dialog", { name: "Solved!" }).getByRole("link", { name: "Back to the match" }).waitFor();
  });

  test("plays today's deal in one tap, copies a result that spoils nothing, and next day sees where the lines parted", async () => {
    const noon = Math.floor(Date.now() / DAY) * DAY + DAY / 2;
    const site = await ownSite({ GAMES: "haldo" }, { now: noon });
    for (const name of ["Ben", "Cleo"]) {
      const rival = ownMatch(site, await new Visitor(site).ok("POST", "/daily/haldo", { name }));
      await rival.act(0, ["random"]);
      const cards = allActions((await rival.snapshot(0)).prompt.offers);
      await rival.act(0, name === "Ben" ? cards[0] : cards.at(-1));
      await rival.ok(0, "POST", "/resign");
    }
    const page = await rig.open(site.url, { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
    await page.getByRole("textbox").fill("Ada");
    await goBy(page, () => button(page, /Today’s deal/).tap());
    await play(page, ["random"], { hand: "touch" });
    await play(page, allActions((await ask(page, `/matches/${matchOn(page)}`)).prompt.offers)[0], { hand: "touch" });
    await button(page, "Menu").tap();
    await button(page, "Resign").tap();
    await page.locator("dialog .primary").tap();
    await button(page, "Copy the result").tap();
    await button(page, "Copied").waitFor();
    const copied = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    expect(copied.slice(1)).toEqual([expect.stringContaining("Stopped in round 1"), `${site.url}/daily/haldo`]);
    expect(await page.locator("dialog .finale-more > *").allInnerTexts()).toEqual([expect.any(String), "Replay"]);
    await expectTidy(page, "alone-daily-end-phone");
    await page.getByRole("link", { name: "More deals" }).tap();
    await page.getByText("Stopped in round 1").waitFor();
    await expectTidy(page, "alone-deals-phone");

    site.clock.advance(DAY / 2);
    await page.getByRole("link", { name: "Standings" }).tap();
    await page.getByText("Nobody has finished it yet").waitFor();
    await page.getByRole("link", { name: "The day before" }).tap();
    await page.getByText("Everybody’s lines open at 01:00 UTC").waitFor();
    await expectTidy(page, "alone-grace-phone");
    site.clock.advance(DAY / 2);
    await page.reload();
    await page.getByText(/Ben.? played just as .?Ada.? did/).waitFor();
    await page.getByText(/Cleo.? parted from .?Ada.? in round 1/).waitFor();
    await expectAccessible(page);
    await page.getByRole("group", { name: /round by round/ }).scrollIntoViewIfNeeded();
    await screenshot(page, "alone-lines-phone");
    await page.setViewportSize(DESKTOP.viewport);
    await expectTidy(page, "alone-lines");
    await goBy(page, () => button(page, "Play it for fun").click());
    expect((await ask(page, `/matches/${matchOn(page)}`)).daily.counts).toBe(false);
  });
});
