import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { GAMES } from "../../client/games/index.ts";
import { library } from "../../server/cli/library.ts";
import { browserRig, describeInBrowser, PHONE, play } from "../kit/browser.ts";
import { createMatch, plant } from "../kit/matches.ts";
import { script } from "../kit/players.ts";

// A game's client reads the browser's language as it loads.
vi.stubGlobal("navigator", { languages: [] });

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");
const SHORT = { colditz: { quota: 1 } };
const games = GAMES.map(({ id }) => library.find(id));

async function expectAccessible(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(
    grave.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 150)} ${failureSummary}`),
    ),
  ).toEqual([]);
}

/** A short match, in which the page plays one seat and the others are played over HTTP. */
async function shortMatch(rig, game) {
  const { match: setup, actions, play: played } = script(game, game.seats.min, { tries: 5, options: SHORT[game.id] });
  const seat = played.run.outcome.winners[0] ?? 0;
  const match = await plant(rig.server, setup);
  const playOn = async (page, options, limit = Infinity) => {
    let own = 0;
    for (const input of actions) {
      if (input.seat !== seat) await match.act(input.seat, input.action);
      else if (own++ === limit) return;
      else {
        const { prompt, seq } = await match.snapshot(seat);
        await page.locator(`.table[data-seq="${seq}"]`).waitFor();
        await play(page, input.action, { ...options, promptId: prompt.id });
        if (own === 6) await expectAccessible(page);
      }
    }
  };
  return { match, seat, playOn };
}

/** The gzipped size of the scripts that a page has loaded. */
async function scriptBytes(page) {
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const files = urls.filter((url) => url.endsWith(".js")).map((url) => `dist/client${new URL(url).pathname}`);
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
}

describeInBrowser("everyone can play", () => {
  const rig = browserRig();

  test.each(games)(
    "$id is played to its end by keyboard, on buttons with real names",
    { timeout: 400_000 },
    async (game) => {
      const { match, seat, playOn } = await shortMatch(rig, game);
      const page = await rig.sit(match, seat);
      const bytes = await scriptBytes(page);
      console.log(`A first match of ${game.id} loads ${Math.round(bytes / 1000)} KB of gzipped script`);
      expect(bytes).toBeLessThan(450_000);
      const isNamed = (button) =>
        !!(button.ariaLabel ?? button.textContent).trim() &&
        button.ariaLabel !== button.dataset.offer &&
        button.tabIndex >= 0;
      await playOn(page, {
        hand: "keyboard",
        onPress: (element) => expect.poll(() => element.evaluate(isNamed)).toBe(true),
      });
      await page.getByRole("dialog").getByRole("button", { name: "Check the dice" }).press("Enter");
      await page.locator(".dice-check").waitFor();
      expect(await page.locator(".dice-check .problem").count()).toBe(0);
      await expectAccessible(page);
    },
  );

  test.each(games)("$id is played by touch on a phone", async (game) => {
    const { match, seat, playOn } = await shortMatch(rig, game);
    const page = await rig.sit(match, seat, PHONE);
    const { seq } = await match.snapshot(seat);
    await playOn(page, { hand: "touch" }, 10);
    expect((await match.snapshot(seat)).seq).toBeGreaterThan(seq);
    await page.getByRole("button", { name: "Rules", exact: true }).dispatchEvent("click");
    await page.locator(".prose").waitFor();
    await expectAccessible(page);
  });

  test("the pages around the table are accessible, and the home page is light", async () => {
    const page = await rig.open("/");
    await page.getByRole("heading", { name: "Open tables" }).waitFor();
    const bytes = await scriptBytes(page);
    console.log(`The home page loads ${Math.round(bytes / 1000)} KB of gzipped script`);
    expect(bytes).toBeLessThan(100_000);
    await expectAccessible(page);
    const gathering = await createMatch(rig.server, { game: "chillon", seats: ["human", "human"] }, { seated: false });
    const own = await Promise.all(
      GAMES.map(async ({ id, load }) =>
        ["", "rules", ...Object.keys((await load()).pages ?? {})].map((name) => `/g/${id}/${name}`.replace(/\/$/, "")),
      ),
    );
    for (const path of ["/credits", `/m/${gathering.id}`, ...own.flat()]) {
      await page.goto(rig.server.url + path);
      await page.locator("main h1").first().waitFor();
      await expectAccessible(page);
    }
  });

  test("no game's idle board draws a frame in 10 s, and each comes back from a lost WebGL context", async () => {
    const pages = [];
    for (const game of games) {
      pages.push(
        await rig.sit(await plant(rig.server, { game, seats: game.seats.min }), 0, { reducedMotion: "no-preference" }),
      );
    }
    const onAll = (job) => Promise.all(pages.map((page) => page.evaluate(job)));
    const pictures = [];
    for (const page of pages) pictures.push(await page.locator(".stage").screenshot());
    await onAll(() => {
      const gl = (globalThis.gl = document.querySelector(".stage canvas").getContext("webgl2"));
      const clear = gl.clear.bind(gl);
      globalThis.frameCount = 0;
      gl.clear = (mask) => clear(mask, globalThis.frameCount++);
    });
    await pages[0].waitForTimeout(10_000);
    expect(await onAll(() => globalThis.frameCount)).toEqual(games.map(() => 0));

    for (const [index, page] of pages.entries()) {
      const looksAsBefore = async () => (await page.locator(".stage").screenshot()).equals(pictures[index]);
      await page.getByRole("button", { name: "Fit the board" }).dispatchEvent("click");
      await expect.poll(() => page.evaluate(() => globalThis.frameCount)).toBeGreaterThan(0);
      await page.evaluate(() => (globalThis.loss = globalThis.gl.getExtension("WEBGL_lose_context")).loseContext());
      await expect.poll(looksAsBefore).toBe(false);
      await page.evaluate(() => globalThis.loss.restoreContext());
      await expect.poll(looksAsBefore, { message: games[index].id }).toBe(true);
    }
    rig.complaints = rig.complaints.filter((text) => !text.includes("CONTEXT_LOST_WEBGL"));
  });
});

describeInBrowser("without WebGL", () => {
  const rig = browserRig({}, ["--disable-3d-apis"]);

  test.each(games)("$id is played from the text view", async (game) => {
    const { match, seat, playOn } = await shortMatch(rig, game);
    const page = await rig.sit(match, seat);
    await page.locator(".text-view li").first().waitFor();
    await playOn(page, { hand: "keyboard" }, 10);
    rig.complaints = rig.complaints.filter((text) => !text.includes("shown as text"));
  });
});
