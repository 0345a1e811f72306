import { expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { browserRig, describeInBrowser, DESKTOP, PHONE, play, screenshot } from "../kit/browser.ts";
import { expectInView } from "../kit/fit.ts";
import { plant } from "../kit/matches.ts";

const AT_START = {
  game: library.find("chillon"),
  seats: 2,
  arrange: (state) => void Object.assign(state.turn, { seat: 0, ap: 2 }),
};
const button = (page, name) => page.getByRole("button", { name });
const devTools = (page) => page.context().newCDPSession(page);

/** Does to each text node what Chrome's translator does, with capitals for a language. It runs in the page. */
function translate() {
  const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes.filter((each) => each.data.trim() && !each.parentElement.closest("font"))) {
    node.before(Object.assign(document.createElement("font"), { textContent: node.data.toUpperCase() }));
    node.remove();
  }
}

describeInBrowser("the browser is the user's", () => {
  const rig = browserRig();
  const atStart = async (options) => rig.sit(await plant(rig.server, AT_START), 0, options);

  test("text doubles with the browser's font size, and the table still fits", async () => {
    const page = await atStart(DESKTOP);
    await (await devTools(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await expect.poll(() => page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe("34px");
    await screenshot(page, "large-text");
    await expectInView(page, "large text");
    await play(page, ["walk", "10,2"]);
  });

  test("with site data blocked, a reload keeps the seat and the Adviser, and the table warns", async () => {
    const page = await rig.open("about:blank", PHONE);
    await page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException("Access is denied", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
    });
    await page.goto(rig.server.url);
    await button(page, "Play now").tap();
    await page.getByText("This browser keeps no site data").waitFor();
    await page.getByLabel("Adviser").tap();
    await page.reload();
    await page.getByText("Adviser: 85.1% to win").waitFor();
    await play(page, ["roll"], { hand: "touch" });
    await screenshot(page, "no-storage");
  });

  test("the canvas follows a change of pixel ratio alone", async () => {
    const page = await atStart({ deviceScaleFactor: 1 });
    const ratio = () => page.locator(".stage canvas").evaluate(({ width, clientWidth }) => width / clientWidth);
    const tools = await devTools(page);
    for (const deviceScaleFactor of [2, 1]) {
      await tools.send("Emulation.setDeviceMetricsOverride", {
        ...page.viewportSize(),
        deviceScaleFactor,
        mobile: false,
      });
      // Under emulation Chromium looks at its media queries again only when it is told of a change of media.
      await page.emulateMedia({ colorScheme: deviceScaleFactor === 2 ? "dark" : "light" });
      await expect.poll(ratio).toBe(deviceScaleFactor);
    }
  });

  test("under a translator, the turn and the counts go on changing", async () => {
    const page = await atStart();
    const translated = async (part) => {
      await page.evaluate(translate);
      return page.locator(part).textContent();
    };
    expect(await translated(".whose")).toBe("YOUR TURN2 AP LEFT");
    await play(page, ["draw-card"]);
    await expect.poll(() => translated(".whose")).toBe("YOUR TURN1 AP LEFT");
    expect(await translated(".player.due .holdings")).toBe("CARDS1");
    await play(page, ["walk", "10,2"]);
    await expect.poll(() => translated(".whose strong")).toMatch(/^WAITING FOR .BEN.$/);
  });

  test("the controls keep out of a phone's rounded corners", async () => {
    const page = await atStart(PHONE);
    await play(page, ["walk", "10,2"], { hand: "touch" });
    await (await devTools(page)).send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
    await expect.poll(async () => (await button(page, "Menu").boundingBox()).y).toBeGreaterThanOrEqual(47);
    const { y, height } = await button(page, "Undo").boundingBox();
    expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height - 34);
  });

  test("a countdown is not moved by a correction of the device's clock", async () => {
    const match = await plant(rig.server, { ...AT_START, clock: { kind: "live", seconds: 300 } });
    const page = await rig.sit(match, 0, { fakeClock: true });
    const timer = page.locator(".bar").getByRole("timer");
    await page.clock.setSystemTime(Date.now() - 60 * 60_000);
    const before = await timer.textContent();
    await expect.poll(() => timer.textContent()).not.toBe(before);
    expect(await timer.textContent()).toMatch(/^[0-4]:\d\d$/);
  });

  test("a gesture wakes sound that the browser has suspended", async () => {
    const page = await rig.open("about:blank", PHONE);
    await page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
    });
    const match = await plant(rig.server, AT_START);
    await page.goto(`${rig.server.url}/m/${match.id}#seat=0.${match.tokens[0]}`);
    await button(page, "Log").tap();
    await page.evaluate(() => window.audio.suspend());
    await button(page, "Chat").tap();
    await expect.poll(() => page.evaluate(() => window.audio.state)).toBe("running");
  });

  test("a tab that is older than its server reloads itself when it joins again", async () => {
    const page = await atStart();
    rig.tolerateNetwork = true;
    await page.locator("meta[name=build]").evaluate((meta) => (meta.content = "older"));
    await Promise.all([page.waitForEvent("load"), rig.server.restart()]);
    await play(page, ["walk", "10,2"]);
  });

  test("a tab whose scripts have gone reloads itself, once", async () => {
    const page = await rig.open("/");
    rig.tolerateNetwork = true;
    let loads = 0;
    page.on("load", () => loads++);
    await page.route("**/assets/match-*.js", (route) => route.fulfill({ status: 404 }));
    await button(page, "Play now").click();
    await expect.poll(() => loads).toBe(1);
    await page.getByRole("alert").waitFor();
    await page.waitForLoadState("networkidle");
    expect(loads).toBe(1);
  });
});
