import { mkdirSync, readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { HANDS } from "./hands.ts";
import { findProgram, needing } from "./programs.ts";
import { TestServer } from "./server.ts";

/** The headless shell comes first, since it opens a page in half the time. */
const BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"];
const executablePath = process.env.CHROMIUM ?? findProgram(BROWSERS);

export const DESKTOP = { viewport: { width: 1440, height: 900 }, deviceScaleFactor: process.env.SCREENSHOTS ? 1 : 0.5 };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: process.env.SCREENSHOTS ? 2 : 0.5,
};
/** Software WebGL is slow, so a test that is not about looks uses a small window with few pixels. */
export const SMALL = { viewport: { width: 960, height: 600 }, deviceScaleFactor: 0.5 };

export const describeInBrowser = needing(
  executablePath,
  "no Chromium was found. Install it (apt install chromium), or set CHROMIUM to its path.",
);

export function launch(args = [], whole = false) {
  const quiet = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-proxy-server",
  ];
  // Only WebGL goes through the software GPU. Drawing pages and 2D canvases there too costs three times the CPU.
  const software = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-accelerated-2d-canvas",
    "--disable-gpu-compositing",
  ];
  return chromium.launch({
    executablePath: whole ? (process.env.CHROMIUM ?? findProgram(BROWSERS.slice(1))) : executablePath,
    args: [...software, ...quiet, ...args],
  });
}

/**
 * A server and a browser for the tests of one `describe`. Each `open` is a separate person's browser, with reduced
 * motion unless it is given `reducedMotion: "no-preference"`. With `fakeClock`, `page.clock` can move its time on.
 * The headless shell has no notifications, so those need the `whole` browser. A test fails if a page wrote an error or a warning.
 */
export function browserRig(env = {}, args = [], { whole = false } = {}) {
  const rig = {
    server: undefined,
    browser: undefined,
    complaints: [],
    /** For tests that cut the network or the server: Chromium reports each failed request. */
    tolerateNetwork: false,

    async open(path = "/", { fakeClock, ...options } = {}) {
      const context = await rig.browser.newContext({ ...SMALL, reducedMotion: "reduce", locale: "en-GB", ...options });
      const page = await context.newPage();
      if (fakeClock) await page.clock.install();
      page.setDefaultTimeout(60_000);
      page.on("pageerror", (error) => rig.complaints.push(error.stack));
      page.on("console", (message) => {
        const text = message.text();
        const network = /Failed to load resource|WebSocket|Room connection was closed|Network offline/.test(text);
        // The software renderer remarks on its own speed.
        const excused = /GL Driver Message|GPU stall/.test(text) || (network && rig.tolerateNetwork);
        if (["error", "warning"].includes(message.type()) && !excused) rig.complaints.push(text);
      });
      /** Every socket frame that the page receives. */
      page.received = [];
      page.on("websocket", (socket) =>
        socket.on("framereceived", ({ payload }) => page.received.push(Buffer.from(payload))),
      );
      await page.goto(path.startsWith("/") ? rig.server.url + path : path);
      return page;
    },

    /** Opens a `TestMatch` at a seat, by the link that moves a seat to another device, or as a spectator with null. */
    async sit(match, seat, options = {}) {
      const page = await rig.open(
        `/m/${match.id}${seat === null ? "" : `#seat=${seat}.${match.tokens[seat]}`}`,
        options,
      );
      await page.locator(".table .camera, .table .text-view").waitFor({ state: "attached" });
      return page;
    },
  };
  beforeAll(async () => {
    const cheaply = process.env.SCREENSHOTS ? [] : ["--webgl-antialiasing-mode=none"];
    [rig.server, rig.browser] = await Promise.all([TestServer.start(env), launch([...cheaply, ...args], whole)]);
  });
  afterEach(async () => {
    const complaints = rig.complaints.splice(0);
    await Promise.all(rig.browser.contexts().map((context) => context.close()));
    rig.complaints.length = 0;
    rig.tolerateNetwork = false;
    expect(complaints).toEqual([]);
  });
  afterAll(() => Promise.all([rig.browser?.close(), rig.server?.stop()]));
  return rig;
}

/** What the page offers towards an action, as the next thing to press. It runs in the page. */
export function nextPress([wanted, promptId, pressed, started]) {
  const prompt = document.querySelector(".bar")?.dataset.prompt;
  const pending = document.querySelector(".asked.pending");
  if (document.querySelector('dialog[aria-label="Are you sure?"]')) return { selector: "dialog .primary" };
  if (pending || (!started && (!prompt || (promptId && prompt !== promptId)))) return null;
  if (started && prompt !== promptId) return { done: true };
  const confirm = document.querySelector("[data-confirm]")?.dataset.confirm;
  if (confirm) return { prompt, selector: confirm === wanted ? "[data-confirm]" : '[aria-keyshortcuts="R"]' };
  const [best] = [...document.querySelectorAll("[data-offer]")]
    .filter(({ dataset: { offer } }) => `${wanted} `.startsWith(`${offer} `) && offer.length > pressed.length)
    .sort(
      (a, b) => b.dataset.offer.length - a.dataset.offer.length || !!b.closest(".targets") - !!a.closest(".targets"),
    );
  if (!best) return null;
  const { offer } = best.dataset;
  const onBoard = !!best.closest(".targets");
  // A piece in a crowd is better picked by its button, where it has one.
  const button = onBoard && document.querySelector(`.bar [data-offer="${CSS.escape(offer)}"]`);
  const within = button ? ".bar " : onBoard ? ".targets " : "";
  return { prompt, offer, onBoard: onBoard && !button, selector: `${within}[data-offer="${CSS.escape(offer)}"]` };
}

/**
 * Plays one action as a person would: presses whichever `data-offer` goes furthest along it, turns and confirms a
 * preview, and says yes to a warning. Give `promptId` to wait for that prompt first. `onPress` sees each element.
 */
export async function play(page, action, { hand = "mouse", promptId, onPress } = {}) {
  let pressed = "";
  for (let presses = 0; presses < 24; presses++) {
    const found = page.waitForFunction(nextPress, [action.join(" "), promptId, pressed, presses > 0], { polling: 25 });
    const next = await (
      await found.catch((error) =>
        Promise.reject(new Error(`Nothing leads to "${action.join(" ")}" after "${pressed}"`, { cause: error })),
      )
    ).jsonValue();
    if (next.done) return;
    promptId ??= next.prompt;
    pressed = next.offer ?? pressed;
    const element = page.locator(next.selector).first();
    await onPress?.(element);
    await HANDS[hand](page, element, next.onBoard);
  }
  throw new Error(`The page never played "${action.join(" ")}"`);
}

/** Fails on any serious or critical fault that axe-core finds in the page as it stands. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in globalThis)))
    await page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(
    grave.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 150)} ${failureSummary}`),
    ),
  ).toEqual([]);
}

/** Takes a screenshot, and fails if the page is not accessible, or it or one of its tables scrolls sideways. */
export async function expectTidy(page, name) {
  await screenshot(page, name);
  await expectAccessible(page);
  const tooWide = await page.$$eval("html, .grid", (boxes) =>
    boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.ariaLabel ?? "the page"),
  );
  expect(tooWide).toEqual([]);
}

/** With SCREENSHOTS set to a folder, saves a picture there. */
export async function screenshot(page, name) {
  if (!process.env.SCREENSHOTS) return;
  mkdirSync(process.env.SCREENSHOTS, { recursive: true });
  await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, animations: "disabled" });
}
