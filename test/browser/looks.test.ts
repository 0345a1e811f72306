import { expect, test } from "vitest";
import { GAMES as ENTRIES } from "../../client/games/index.ts";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { GAMES } from "../../server/games/index.ts";
import { browserRig, describeInBrowser, DESKTOP, PHONE, screenshot } from "../kit/browser.ts";
import { plant } from "../kit/matches.ts";

// With SCREENSHOTS=folder this saves every game at both sizes, at the start, middle and end of a match.

const SIZES = { desktop: DESKTOP, phone: PHONE };

function overflow() {
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth - clientWidth;
}

async function expectDrawerBelowPrompt(page) {
  await page.getByRole("button", { name: "Log", exact: true }).tap();
  const [bar, log] = await Promise.all([".bar", ".log"].map((part) => page.locator(part).boundingBox()));
  expect(log.y).toBeGreaterThanOrEqual(bar.y + bar.height);
}

describeInBrowser("how the pages fit", () => {
  const rig = browserRig();

  test.each(Object.keys(SIZES))("the home page and the set-up form, on a %s", async (size) => {
    const page = await rig.open("/", SIZES[size]);
    await page.getByRole("heading", { name: "Open tables" }).waitFor();
    await screenshot(page, `home-${size}`);
    expect(await page.evaluate(overflow)).toBe(0);
    await page
      .getByRole("article", { name: "Prisoners of Chillon" })
      .getByRole("link", { name: "Set up a table" })
      .click();
    await page.getByRole("button", { name: "Create the table" }).waitFor();
    await screenshot(page, `setup-${size}`);
    expect(await page.evaluate(overflow)).toBe(0);
    await page.getByRole("button", { name: "Create the table" }).click();
    await page.getByLabel("Invitation link").waitFor();
    await screenshot(page, `gathering-${size}`);
    expect(await page.evaluate(overflow)).toBe(0);
  });

  for (const { id } of ENTRIES) {
    const game = GAMES.findLast((each) => each.id === id);
    const seats = Math.min(4, game.seats.max);
    let actions;
    test.each(Object.keys(SIZES))(`${game.id} on a %s`, async (size) => {
      actions ??= new SelfPlay(game, Array(seats).fill("normal"), "looks").playOut().actions;
      const middle = Math.floor(0.6 * actions.length);
      const moments = process.env.SCREENSHOTS ? { start: 0, middle, end: actions.length } : { middle };
      for (const [moment, count] of Object.entries(moments)) {
        const match = await plant(rig.server, { game, seats, seed: "looks", actions: actions.slice(0, count) });
        const page = await rig.sit(match, (await match.snapshot()).due[0] ?? 0, SIZES[size]);
        await screenshot(page, `${game.id}-${moment}-${size}`);
        expect(await page.evaluate(overflow)).toBe(0);
        const { height } = SIZES[size].viewport;
        const [bar, canvas] = await Promise.all(
          [".bar", ".stage canvas"].map((part) => page.locator(part).boundingBox()),
        );
        expect(bar.y + bar.height).toBeLessThanOrEqual(height);
        expect(canvas.height).toBeGreaterThanOrEqual(0.5 * height);
        if (size === "phone" && moment === "middle") await expectDrawerBelowPrompt(page);
        await page.context().close();
      }
    });
  }
});
