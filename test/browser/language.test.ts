import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { browserRig, describeInBrowser } from "../kit/browser.ts";
import { copyCheckout, run } from "../kit/checkout.ts";
import { plant } from "../kit/matches.ts";
import { addMember } from "../kit/members.ts";
import { script, seatsFor } from "../kit/players.ts";
import { scratchFolder, TestServer } from "../kit/server.ts";

// A language is made of catalogues alone. This one is English in Greek letters, under Greek's tag, so that dates and
// lists have no Latin letter either. Any Latin word that is left on a page has bypassed the catalogues.

const TAG = "el";
const GREEK = "αβψδεφγηιξκλμνοπϙρστθωςχυζ";

/** In an ICU message, text and syntax take turns with each level of braces. */
function disguise(message) {
  let depth = 0;
  return message.replace(/[a-z{}]/gi, (sign) => {
    if ("{}".includes(sign)) depth += sign === "{" ? 1 : -1;
    else if (depth % 2 === 0) return GREEK[parseInt(sign, 36) - 10];
    return sign;
  });
}

/** Every text that is shown or read out. It runs in the page. */
function textsOfPage() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [document.title];
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest("noscript, kbd, bdi")) texts.push(walker.currentNode.data);
  for (const name of ["aria-label", "title", "placeholder", "alt"])
    for (const element of document.querySelectorAll(`[${name}]`)) texts.push(element.getAttribute(name));
  return texts;
}

/** People's and bots' names, the languages' own, and addresses. */
const NOT_WORDS = /\b(Ada|Ben|Cleo|Raven|Badger|Marten|English|Deutsch|UTC)\b|https?:\S+|\S+\.com/g;

describeInBrowser("a language that is only catalogues", () => {
  const rig = browserRig();
  const copy = scratchFolder();
  const server = new TestServer({ SITE_NAME: "Λέσχη" }, [
    process.execPath,
    `${copy.path}/dist/server/cli/main.js`,
    "serve",
  ]);

  beforeAll(async () => {
    copyCheckout(copy.path, ["test", "bench"]);
    for (const file of readdirSync(copy.path, { recursive: true }).filter((name) => name.endsWith("/en.json"))) {
      const messages = Object.entries(JSON.parse(readFileSync(`${copy.path}/${file}`, "utf8")));
      const disguised = Object.fromEntries(messages.map(([key, message]) => [key, disguise(message)]));
      writeFileSync(`${copy.path}/${file.replace(/en\.json$/, `${TAG}.json`)}`, JSON.stringify(disguised));
    }
    symlinkSync(resolve("node_modules"), `${copy.path}/node_modules`);
    await run(copy.path, "npx vite build && npx vite build --config vite.server.config.ts");
    await server.start();
  }, 300_000);
  afterAll(() => server.stop().then(copy.remove));

  async function expectNoLatin(page, path, ready) {
    await page.goto(server.url + path);
    await page.locator(ready).first().waitFor();
    await page.locator(".loading").first().waitFor({ state: "detached" });
    const latin = async () =>
      (await page.evaluate(textsOfPage)).filter((text) => /[a-z]{3}/i.test(text.replace(NOT_WORDS, "")));
    expect((await page.evaluate(textsOfPage)).join()).toMatch(/[α-ω]{3}/);
    // A target on the board is named by its action's own words until its details have come.
    await expect.poll(latin, { message: path }).toEqual([]);
  }

  test("reaches every page of the club", async () => {
    const { api, signInPath } = await addMember(server, "Ada", "--admin");
    const { id } = await api.call("organise", { title: "Βραδιά", game: "chillon", format: "swiss", seats: 2 });
    const table = await api.create({ game: "colditz", seats: ["human", "human"] });
    const page = await rig.open(`${server.url}/sign-in`, { locale: TAG, timezoneId: "UTC" });
    await expectNoLatin(page, "/sign-in", "form");
    await page.goto(server.url);
    await page.goto(server.url + signInPath);
    await page.locator("nav").getByText("Ada").waitFor();
    const pages = {
      "/": ".lists",
      "/account": ".rows li",
      "/admin": ".rows li",
      "/p/Ada": ".match-list",
      "/ratings/colditz": "select",
      "/tournaments": "form",
      "/daily": ".game-rows",
      "/daily/manor": ".deal",
      "/puzzles": ".game-rows",
      [`/t/${id}`]: ".tournament",
      [`/m/${table.id}`]: ".seats",
      "/g/manor/opponents": "main select",
      ...Object.fromEntries(library.current.map((game) => [`/g/${game.id}`, "main button.primary"])),
    };
    for (const [path, ready] of Object.entries(pages)) await expectNoLatin(page, path, ready);
  });

  test.each(library.current)("reaches the table of $id, in play and at the end", async (game) => {
    const { match: setup, actions } = script(game, seatsFor(game), { tries: 1, longest: 20_000 });
    const page = await rig.open(server.url, { locale: TAG });
    for (const played of [actions.slice(0, actions.length >> 1), actions]) {
      const { id, tokens } = await plant(server, { ...setup, actions: played });
      const { seat } = actions[played.length] ?? actions[0];
      await expectNoLatin(
        page,
        `/m/${id}#seat=${seat}.${tokens[seat]}`,
        played === actions ? "dialog" : ".bar[data-prompt]",
      );
    }
  });
});
