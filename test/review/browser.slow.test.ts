import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { library } from "../../server/cli/library.ts";
import { RESIGN } from "../../server/engine/run.ts";
import { browserRig, describeInBrowser, expectAccessible, PHONE, screenshot } from "../kit/browser.ts";
import { plant, TestMatch } from "../kit/matches.ts";

const game = library.find("chillon");
const SOON = { timeout: 30_000 };

describeInBrowser("reviewing and watching", () => {
  const rig = browserRig();

  test("on a phone, the end screen leads to the review, its moments to the board, on to a new match and back", async () => {
    const { actions } = new SelfPlay(game, ["easy", "easy"], "review").playOut();
    const match = await plant(rig.server, { game, seats: 2, seed: "review", id: "reviewed", actions });
    await expect.poll(async () => (await match.call(null, "GET", "/review")).status, { timeout: 120_000 }).toBe(200);
    const { steps, seats, moments } = await match.ok(null, "GET", "/review");
    const [{ step, seat, better, line }] = seats[moments[0].seat].moments;
    const page = await rig.sit(match, seat, PHONE);
    await page.getByRole("button", { name: "Was it luck?" }).tap();
    const graph = page.getByRole("slider", { name: "Chance of winning" });
    await graph.waitFor();
    const shownStep = () => Number(new URL(page.url()).searchParams.get("step"));

    await graph.tap();
    await expect.poll(() => Math.abs(shownStep() - (steps.length - 1) / 2), SOON).toBeLessThan(1);
    expect(await graph.getAttribute("aria-valuetext")).toMatch(/^Step \d+: .Ada. \d+% and .Ben. \d+%$/);
    await screenshot(page, "review-phone");
    await expectAccessible(page);

    const first = page.locator(".review-moments > li").first();
    expect(await first.innerText()).toContain(`Step ${step}: you gave up`);
    expect(await first.locator(".review-line button").count()).toBe(line.length);
    await first.getByRole("button", { name: "Show on the board" }).tap();
    await expect.poll(() => new URL(page.url()).search, SOON).toBe(`?step=${step}&view=${seat}`);
    await first.locator(".review-line button").last().tap();
    await first.locator('.review-line li:last-child [aria-pressed="true"]').waitFor();
    await screenshot(page, "review-moment");

    await first.getByRole("button", { name: "Try it" }).tap();
    await page.locator(`[data-confirm="${better.join(" ")}"]`).waitFor();
    const fork = new TestMatch(rig.server, new URL(page.url()).pathname.split("/").at(-1), [], "");
    expect((await fork.snapshot()).due).toEqual([seat]);
    await screenshot(page, "review-trying");
    await page.getByRole("link", { name: "Back to the review" }).tap();
    await graph.waitFor();
    await expect.poll(() => graph.inputValue(), SOON).toBe(String(step));
  });

  test("playing on from after a resignation offers only the seats that are left", async () => {
    const play = new SelfPlay(game, Array(3).fill("normal"), "out").playOut(4);
    play.perform({ seat: 0, action: [RESIGN] });
    play.playOut(8).perform({ seat: 2, action: [RESIGN] });
    const match = await plant(rig.server, { game, seats: 3, seed: "out", actions: play.actions });
    const page = await rig.sit(match, 0);
    await page.goto(`${rig.server.url}/m/${match.id}?step=6&review`);
    await page.getByRole("button", { name: "Play on from here" }).click();
    await page.getByText(/Ada. was out of the match by then/).waitFor();
    await page.getByRole("button", { name: "Play on", exact: true }).click();
    await page.getByRole("link", { name: "Back to the review" }).waitFor();
    const fork = new TestMatch(rig.server, new URL(page.url()).pathname.split("/").at(-1), [], "");
    expect((await fork.snapshot()).seats.map(({ kind }) => kind)).toEqual(["bot:normal", "human", "bot:normal"]);
  });

  test("/watch says that nothing is live, then shows a match, and moves on when it ends", async () => {
    const page = await rig.open("/watch", { fakeClock: true, locale: "de-DE" });
    await page.getByText("Gerade läuft keine öffentliche Partie").waitFor();
    const shows = (id) => async () => {
      await page.clock.fastForward(5000);
      return page.locator(`.table.game-${id}`).count();
    };
    const first = await plant(rig.server, { game, seats: 2 });
    await expect.poll(shows("chillon"), { ...SOON, interval: 500 }).toBe(1);
    await page.getByLabel("Folgen").selectOption({ index: 2 });
    await page.locator(".stage.zoomed").waitFor();
    await plant(rig.server, { game: library.find("storm"), seats: 1 });
    await first.ok(0, "POST", "/resign");
    await expect.poll(shows("storm"), { ...SOON, interval: 500 }).toBe(1);
  });

  test("an embed can be framed by another site, and is a spectator even where the browser holds a seat", async () => {
    const match = await plant(rig.server, { game: library.find("manor"), seats: 2, visibility: "unlisted" });
    const club = createServer((_, response) =>
      response
        .setHeader("Content-Type", "text/html")
        .end(`<iframe width="600" height="440" src="${rig.server.url}/embed/${match.id}"></iframe>`),
    ).listen(0, "127.0.0.1");
    onTestFinished(() => void club.close());
    await once(club, "listening");
    const page = await rig.sit(match, 0);
    await page.goto(`http://127.0.0.1:${club.address().port}/`);
    const frame = page.frameLocator("iframe");
    await frame.locator(".embed .camera").waitFor({ state: "attached" });
    const standing = async () => {
      const { spectators, seats } = await match.snapshot();
      return { spectators, online: seats[0].online };
    };
    await expect.poll(standing, SOON).toEqual({ spectators: 1, online: false });
    await match.ok(0, "POST", "/resign");
    await frame
      .locator("footer")
      .getByText(/Ben. wins/)
      .waitFor();
    await screenshot(page, "embed");
  });
});
