import { expect, test } from "vitest";
import { haldo } from "../../server/games/haldo/index.ts";
import { scene } from "../games/haldo/builder.ts";
import { browserRig, describeInBrowser, DESKTOP, PHONE, play, screenshot } from "../kit/browser.ts";
import { plant } from "../kit/matches.ts";
import { script } from "../kit/players.ts";

const MOVING = { reducedMotion: "no-preference" };
const TOUR =
  "archer a2; Trogdor e4; Troghammer d5; knight c2; standing a4; cottage a1; blaze b2; tunnel c4 b5; direction S";

/** Counts the page's WebGL frames, by the clearing that starts each. It runs in the page. */
function countFrames() {
  const { clear } = WebGL2RenderingContext.prototype;
  window.drawn = 0;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    window.drawn++;
    clear.call(this, mask);
  };
}

describeInBrowser("Trogdor with The Book of Haldo", () => {
  const rig = browserRig();

  test("two players reach the end of a match, and watch the four arrows of its first volley fly", async () => {
    const { match: setup, play: played } = script(haldo, 2, { tries: 20 });
    const match = await plant(rig.server, setup);
    const pages = [await rig.sit(match, 0, MOVING), await rig.sit(match, 1)];
    const [watcher] = pages;
    await watcher.evaluate(countFrames);
    const firstVolley = played.actions.findIndex(({ action: [verb] }) => verb === "end" || verb === "hide");

    for (const [index, { seat, action }] of played.actions.entries()) {
      await play(pages[seat], action, { promptId: (await match.snapshot(seat)).prompt.id });
      if (index !== firstVolley) continue;
      // An arrow's line enters the log as it sets off, so frames drawn between two lines are its flight.
      const frames = [];
      for (const line of ["The north arrow", "The south arrow", "The east arrow", "The west arrow", " draws "]) {
        await watcher.waitForFunction(
          (text) => document.querySelector(".side").textContent.split("The archer marches")[1]?.includes(text),
          line,
          { polling: 10 },
        );
        frames.push(await watcher.evaluate(() => window.drawn));
      }
      expect(frames.at(-1) - frames[0]).toBeGreaterThanOrEqual(4);
      await watcher.emulateMedia({ reducedMotion: "reduce" });
    }

    const { outcome } = await match.snapshot();
    expect(outcome).toEqual(played.run.outcome);
    for (const page of pages)
      await page
        .getByRole("dialog")
        .getByText(/Trogdor fell|Every tile and cottage is ablaze/)
        .waitFor();
  });

  test("the last volley can be replayed and its routes hidden, and a teammate can pin a tile", async () => {
    const { state } = scene("Trogdor e5; knight c3; standing b4").act("end");
    const match = await plant(rig.server, { game: haldo, seats: 2, arrange: () => state });
    const [adviser, player] = [await rig.sit(match, 0, MOVING), await rig.sit(match, 1)];
    const picture = async (page) => (await page.locator(".stage canvas").screenshot()).toString("base64");

    await adviser.getByRole("button", { name: "Replay volley" }).click();
    await adviser.locator(".table:not([data-seq])").waitFor();
    await adviser.locator(".table[data-seq]").waitFor();
    const withRoutes = await picture(adviser);
    await adviser.getByRole("button", { name: "Arrow routes" }).click();
    await expect.poll(async () => (await picture(adviser)) === withRoutes).toBe(false);

    const unmarked = await picture(player);
    await adviser.locator(".stage canvas").click({ button: "right" });
    await expect.poll(async () => (await picture(player)) === unmarked).toBe(false);
  });

  test("the laboratory is reached from the rules, takes pieces, fires and explains", async () => {
    const rules = await rig.open("/g/haldo/rules", { ...DESKTOP, ...MOVING });
    const [page] = await Promise.all([
      rules.context().waitForEvent("page"),
      rules.getByRole("link", { name: "Arrow laboratory" }).click(),
    ]);
    page.on("pageerror", (error) => rig.complaints.push(error.stack));
    const setup = page.getByLabel("Set-up, as text");
    await setup.fill("archer a3; dragon c3");
    await page.getByText("Cannot read “dragon c3”").first().waitFor();

    await setup.fill("archer a3; direction S");
    await page.getByRole("button", { name: "Knight", exact: true }).click();
    await page.locator(".stage canvas").click();
    await expect.poll(() => setup.inputValue()).toBe("archer a3; knight c3; direction S");

    await setup.fill(TOUR);
    await page.getByRole("button", { name: "Fire!" }).click();
    // An arrow is in the air, and the result is not given away.
    await page.locator("fieldset:disabled").waitFor();
    const early = () =>
      document.querySelector("fieldset").disabled && document.querySelector(".haldo-report").textContent;
    expect(await page.evaluate(early)).toBeFalsy();
    await page.getByRole("button", { name: "Set up again" }).waitFor();
    await screenshot(page, "haldo-laboratory");
    const report = await page.locator(".haldo-controls [role=status]").textContent();
    expect(report).toContain("E b2* c2* c3* c4* >b5* c5* d5* spin");
    expect(report).toMatch(/catches fire.*by the knight on c2.*tunnel from c4 to b5.*Troghammer’s spin/);
  });

  test("on a phone, a linked set-up that is fired before its board has loaded keeps its result, in view", async () => {
    const page = await rig.open("about:blank", { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/assets/stage-*.js", (route) =>
      route.request().url().includes("stage-view") ? route.continue() : held.then(() => route.continue()),
    );
    const address = `${rig.server.url}/g/haldo/laboratory?${new URLSearchParams({ setup: "archer a1; Trogdor a3" })}`;
    await page.goto(address);
    await page.getByRole("button", { name: "Fire!" }).tap();
    await page.getByText("Damage: 1.").waitFor();
    expect(await page.locator(".stage canvas").count()).toBe(0);
    release();
    await page.locator(".camera").waitFor({ state: "attached" });
    const { y, height } = await page.getByText("Damage: 1.").boundingBox();
    expect(y + height).toBeLessThan(PHONE.viewport.height);
    await page.getByRole("button", { name: "Copy the link" }).tap();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(address);
    await screenshot(page, "haldo-laboratory-phone");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
