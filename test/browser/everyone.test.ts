import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { GAMES } from "../../client/games/index.ts";
import { library } from "../../server/cli/library.ts";
import { browserRig, describeInBrowser, expectAccessible, PHONE, play } from "../kit/browser.ts";
import { HANDS } from "../kit/hands.ts";
import { createMatch, plant } from "../kit/matches.ts";
import { script } from "../kit/players.ts";
import { LONG } from "../kit/server.ts";

/** How many actions of its own a page plays at the end of a match. */
const STRETCH = LONG ? 40 : 5;
/** How many rounds are played by touch. */
const ROUNDS = LONG ? 3 : 1;

const games = GAMES.map(({ id }) => library.find(id));

const scripts = new Map();

/** A match in which the page plays one seat and the others are played over HTTP. With `late`, most of it is over. */
async function shortMatch(rig, game, { late = false } = {}) {
  const search = { tries: 4, wanted: ({ run }) => game.round(run.state) >= 3 };
  if (!scripts.has(game)) scripts.set(game, script(game, game.seats.min, search));
  const { match: setup, actions, play: played } = scripts.get(game);
  const seat = played.run.outcome.winners[0] ?? 0;
  const owns = actions.flatMap((input, index) => (input.seat === seat ? index : []));
  const from = late ? (owns.at(-STRETCH) ?? 0) : 0;
  const match = await plant(rig.server, { ...setup, actions: actions.slice(0, from) });
  const playOn = async (page, options, lastRound = Infinity) => {
    let own = 0;
    for (const input of actions.slice(from)) {
      if (input.seat !== seat) await match.act(input.seat, input.action);
      else {
        const { prompt, seq, round } = await match.snapshot(seat);
        if (round > lastRound) return;
        await page.locator(`.table[data-seq="${seq}"]`).waitFor();
        await play(page, input.action, { ...options, promptId: prompt.id });
        if (++own === 2) await expectAccessible(page);
      }
    }
  };
  return { match, seat, playOn };
}

/** A button must have a name in words, which no button for another choice has. It runs in the page. */
function faultOfName(button) {
  const nameOf = (each) => (each.ariaLabel ?? each.textContent).trim();
  const [name, { offer }] = [nameOf(button), button.dataset];
  if (!name || name === offer) return `"${offer}" has no name`;
  const twin = [...document.querySelectorAll("[data-offer]")].find(
    (other) => offer && other.dataset.offer !== offer && nameOf(other) === name,
  );
  return twin ? `"${offer}" and "${twin.dataset.offer}" are both "${name}"` : null;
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
    "the last stretch of $id is played to its end by Tab and Enter, on buttons that their names tell apart",
    { timeout: 400_000 },
    async (game) => {
      const { match, seat, playOn } = await shortMatch(rig, game, { late: true });
      const page = await rig.sit(match, seat);
      const bytes = await scriptBytes(page);
      console.log(`A first match of ${game.id} loads ${Math.round(bytes / 1000)} KB of gzipped script`);
      expect(bytes).toBeLessThan(450_000);
      await playOn(page, {
        hand: "keyboard",
        onPress: (element) => expect.poll(() => element.evaluate(faultOfName)).toBeNull(),
      });
      await HANDS.keyboard(page, page.getByRole("dialog").getByRole("button", { name: "Check the dice" }));
      await page.locator(".dice-check").waitFor();
      expect(await page.locator(".dice-check .problem").count()).toBe(0);
      await expectAccessible(page);
    },
  );

  test.each(games)("$id is played through its first rounds by touch on a phone", async (game) => {
    const { match, seat, playOn } = await shortMatch(rig, game);
    const page = await rig.sit(match, seat, PHONE);
    await page.getByRole("button", { name: "Rules", exact: true }).tap();
    await page.locator(".prose").waitFor();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Close" }).tap();
    await playOn(page, { hand: "touch" }, ROUNDS);
    expect((await match.snapshot()).round).toBeGreaterThanOrEqual(Math.min(3, ROUNDS + 1));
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
        await rig.sit(await plant(rig.server, { game, seats: game.seats.min }), 0, {
          reducedMotion: "no-preference",
          fakeClock: true,
        }),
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
    await Promise.all(pages.map((page) => page.clock.runFor(10_000)));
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
    await playOn(page, { hand: "keyboard" }, 1);
    expect((await match.snapshot()).round).toBeGreaterThan(1);
    rig.complaints = rig.complaints.filter((text) => !text.includes("shown as text"));
  });
});
