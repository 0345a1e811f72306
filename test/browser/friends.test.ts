import { expect, test } from "vitest";
import { chillon } from "../../server/games/chillon/index.ts";
import { range, ranked } from "../../shared/core/lists.ts";
import { seededRandom } from "../../shared/core/random.ts";
import { browserRig, describeInBrowser, play } from "../kit/browser.ts";
import { copyCheckout, shellEnv } from "../kit/checkout.ts";
import { plant, storedMatch } from "../kit/matches.ts";
import { ownFolder, ownServer } from "../kit/server.ts";

const [TRIES, LONGEST] = [60, 150];

/**
 * The dice are the server's own, so the moves are found from its store: the shortest of some sensible matches.
 * If the dice allow no short one, a player resigns.
 */
async function shortWayToTheEnd(server, id) {
  const match = await storedMatch(server, id);
  const random = seededRandom("friends");
  const ways = range(TRIES).map(() => {
    const { run } = match;
    const inputs = [];
    while (!run.outcome && inputs.length < LONGEST) {
      const [seat] = run.due;
      const moves = chillon.bot.moves(run.state, seat, random);
      inputs.push({ seat, action: random.int(6) === 0 ? random.pick(moves) : moves[0], promptId: run.promptId(seat) });
      run.perform(inputs.at(-1));
    }
    return { inputs, isWon: run.outcome?.winners.length === 1, isOver: run.outcome !== null };
  });
  return ranked(
    ways.filter(({ isWon, isOver }) => isWon || !isOver),
    ({ inputs }) => -inputs.length,
  )[0];
}

describeInBrowser("playing Chillon", () => {
  const rig = browserRig();

  test(
    "after `npm start` on a fresh clone, two friends join by the link and play to the end while a third watches",
    { timeout: 800_000 },
    async () => {
      const cwd = ownFolder();
      copyCheckout(cwd, ["test"]);
      const server = await ownServer({}, ["npm", "start"], { cwd, env: shellEnv(), detached: true });

      const ada = await rig.open(server.url);
      await ada.getByLabel("Your name").fill("Ada");
      await ada
        .getByRole("article", { name: "Prisoners of Chillon" })
        .getByRole("link", { name: "Set up a table" })
        .click();
      await ada.getByRole("button", { name: "Create the table" }).click();
      const link = await ada.getByLabel("Invitation link").inputValue();
      const ben = await rig.open(link);
      await ben.getByLabel("Your name").fill("Ben");
      await ben.getByRole("button", { name: "Sit here" }).click();
      const watcher = await rig.open(server.url);
      await watcher.getByRole("region", { name: "Watch live" }).getByRole("link", { name: "Ada, Ben" }).click();
      await ada.getByText("1 watching").waitFor();

      let clicksOnBoard = 0;
      const onPress = async (element) =>
        (clicksOnBoard += await element.evaluate((pressed) => Number(!!pressed.closest(".targets"))));
      const { inputs, isWon } = await shortWayToTheEnd(server, link.split("/").at(-1));
      for (const { seat, action, promptId } of inputs) await play([ada, ben][seat], action, { promptId, onPress });
      for (const name of isWon ? [] : ["Menu", "Resign", "Yes"]) await ben.getByRole("button", { name }).click();
      expect(clicksOnBoard).toBeGreaterThan(5);

      const verdicts = await Promise.all([ada, ben, watcher].map((page) => page.locator(".verdict").textContent()));
      expect(new Set(verdicts).size).toBe(1);
      expect(await watcher.locator(".dock .card").count()).toBe(0);
      await ada.getByRole("button", { name: "Check the dice" }).click();
      await expect.poll(() => ada.locator(".dice-check .tag").allTextContents()).toEqual(Array(4).fill("Passed"));
      const late = await rig.open(ada.url());
      await late.getByRole("button", { name: "Check the dice" }).click();
      expect(await late.locator(".dice-check li").first().textContent()).toContain("did not see the fingerprint");
      await late.close();
      await ada.getByRole("button", { name: "Rematch" }).click();
      await ben.getByRole("button", { name: "Join the rematch" }).click();
      await ada.getByText("Round 1", { exact: true }).waitFor();
      await ben.waitForURL(ada.url());
      await Promise.all([ada, ben, watcher].map((page) => page.close()));
    },
  );

  test("one click on the home page starts a match against three bots", async () => {
    const page = await rig.open("/", { reducedMotion: "no-preference" });
    await page
      .getByRole("article", { name: "Prisoners of Chillon" })
      .getByRole("button", { name: "Play with bots" })
      .click();
    await page.locator(".bar[data-prompt]").waitFor();
    expect(await page.locator(".player .standing").allTextContents()).toEqual(["You", ...Array(3).fill("Normal bot")]);
    expect(await page.title()).toContain("Your turn");
  });

  test("a reload, and a server killed in mid-choice, put each player back with their hand and their choice", async () => {
    const match = await plant(rig.server, {
      game: chillon,
      seats: 2,
      arrange: (state) => void Object.assign(state.turn, { seat: 0, ap: 6 }),
    });
    const [ada, ben] = [await rig.sit(match, 0), await rig.sit(match, 1)];
    await play(ada, ["draw-card"]);
    await play(ada, ["draw-tile"]);
    await ada.getByText("Pick a cell for the tile").first().waitFor();
    const seen = (page) => Promise.all([".dock", ".whose", ".log"].map((part) => page.locator(part).textContent()));
    await ben.locator(".chillon-drawn").waitFor();
    const before = [await seen(ada), await seen(ben)];
    expect(await ada.locator(".dock .card").count()).toBe(1);

    await ada.reload();
    await expect.poll(() => seen(ada)).toEqual(before[0]);
    rig.tolerateNetwork = true;
    await rig.server.kill();
    for (const page of [ada, ben]) await page.locator(".offline").waitFor();
    await rig.server.start();
    for (const page of [ada, ben]) await page.locator(".offline").waitFor({ state: "detached" });
    expect([await seen(ada), await seen(ben)]).toEqual(before);
    const { place } = (await match.snapshot(0)).prompt.offers;
    await play(ada, ["place", "2,2", Object.keys(place["2,2"]).at(-1)]);
    await ben.locator(".log").getByText("lays it at cell 2,2").waitFor();
  });

  test("pointing shows the cost, a wrong pick says why, Escape steps back, and a walk can be undone", async () => {
    const arrange = (state) => {
      Object.assign(state.turn, { seat: 0, ap: 6 });
      state.prisoners[0].hand = state.attack.pile.splice(state.attack.pile.indexOf("shove"), 1);
    };
    const page = await rig.sit(await plant(rig.server, { game: chillon, seats: 2, arrange }), 0);
    const { x, y, width, height } = await page.locator('[data-offer="walk 10,2"]').boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.locator(".asked").getByText("Walk to Start (cell 4,1, north side), 1 AP").waitFor();
    await page.locator(".tip").getByText("Guards never come here").waitFor();
    await page.mouse.click(x + 1.7 * width, y + height / 2);
    await page.getByText("That is solid wall.").waitFor();
    await page.locator(".dock .card").click();
    await page.locator('.bar [data-offer="play shove 1"]').waitFor();
    await page.locator(".asked").getByText("Choose a rival.").waitFor();
    await page.keyboard.press("Escape");
    await page.locator(".dock .chip").hover();
    await page.locator(".tooltip").getByText("tiles in the pile").waitFor();
    await page.locator('[data-offer="walk 9,1"]').focus();
    await page.keyboard.press("ArrowRight");
    await page.locator('[data-offer="walk 11,1"]:focus').waitFor();
    await play(page, ["walk", "10,2"]);
    await page.getByRole("button", { name: "Undo" }).click();
    await page.getByText("6 AP left").waitFor();
  });
});
