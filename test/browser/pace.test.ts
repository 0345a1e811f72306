import { expect, test } from "vitest";
import { colditz } from "../../server/games/colditz/index.ts";
import { manor } from "../../server/games/manor/index.ts";
import { castle } from "../games/colditz/castle.ts";
import { house } from "../games/manor/builder.ts";
import { browserRig, describeInBrowser, expectTidy, PHONE, play, screenshot } from "../kit/browser.ts";
import { aim } from "../kit/hands.ts";
import { plant, TestMatch } from "../kit/matches.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });

describeInBrowser("pace and lessons", () => {
  const rig = browserRig();
  /** The match that a page has started, as a spectator sees it. */
  const matchAt = (page) => new TestMatch(rig.server, new URL(page.url()).pathname.split("/").at(-1), [], "");

  test("an order is given in the menu, is there on another device, and throws with every page closed", async () => {
    const arrange = () => castle(2).turn(0, 5).state;
    const match = await plant(rig.server, { game: colditz, seats: 2, arrange, clock: { kind: "days", days: 1 } });
    const phone = await rig.sit(match, 1, PHONE);
    await button(phone, "Menu").tap();
    await phone.getByLabel("Throw for me even then").tap();
    await expect.poll(async () => (await match.snapshot(1)).orders.alwaysThrow).toBe(true);
    expect(await phone.getByLabel("Speed of bots").count()).toBe(0);
    await expectTidy(phone, "pace-orders");
    await phone.close();

    const desktop = await rig.sit(match, 1);
    await button(desktop, "Menu").click();
    expect(await desktop.getByLabel("Throw for me even then").isChecked()).toBe(true);
    await desktop.close();

    await match.act(0, ["end"]);
    await expect.poll(() => match.events()).toContainEqual(expect.objectContaining({ type: "threw", seat: 1 }));
  });

  test("an order passes the last chance of a player who holds no card for it", async () => {
    const arrange = () => house("/./.rX", "C3 B3").hand(0, "key key").hand(1, "lockbox").state;
    const match = await plant(rig.server, { game: manor, seats: 2, arrange });
    const page = await rig.sit(match, 1);
    await button(page, "Menu").click();
    await page.getByLabel("Always pass the last chance").click();
    await expect.poll(async () => (await match.snapshot(1)).orders.pass).toBe(true);
    await button(page, "Close").click();
    await match.act(0, ["escape"]);
    await page.getByRole("dialog").getByText("stepped out into the night").waitFor();
    expect((await match.ok(null, "GET", "/record")).actions.at(-1)).toEqual({ seat: 1, action: ["pass"] });
  });

  test("the speeds chosen at one table hold at the next", async () => {
    const page = await rig.open("/");
    const openMenuOfNewMatch = async () => {
      await button(page, "Play with bots").first().click();
      await button(page, "Menu").click();
    };
    await openMenuOfNewMatch();
    await page.getByLabel("Speed of animations").selectOption("Very fast");
    await page.getByLabel("Speed of bots").selectOption("Fast");
    await expect.poll(async () => (await matchAt(page).snapshot()).settings.botPaceMs).toBe(300);
    await page.goto(rig.server.url);
    await openMenuOfNewMatch();
    expect(await page.getByLabel("Speed of animations").locator(":checked").textContent()).toBe("Very fast");
    expect((await matchAt(page).snapshot()).settings.botPaceMs).toBe(300);
  });

  test("Colditz's lesson begins at the wire, and its end leads to the German's", async () => {
    const page = await rig.open("/", PHONE);
    const advice = (words) => page.locator(".coach").getByText(words).waitFor();
    await page
      .locator("article", { hasText: "Colditz" })
      .getByRole("button", { name: /^Learn/ })
      .tap();
    await advice("wait at the north wire");
    await play(page, ["throw"], { hand: "touch" });
    await advice("step inside");
    await screenshot(page, "lesson-wire");

    await button(page, "Menu").tap();
    await button(page, "Resign").tap();
    await page.locator("dialog .primary").tap();
    await page
      .getByRole("dialog")
      .getByRole("button", { name: /German/ })
      .tap();
    await advice("You run the guards");
    await play(page, ["throw"], { hand: "touch" });
    await advice("any prisoner can be arrested");
    await screenshot(page, "lesson-guards");
    const guard = page.getByRole("button", { name: "Guard at Causeway" });
    const { y: top } = await page.locator(".stage").boundingBox();
    const northmost = (all) => Math.min(...all.map((target) => target.getBoundingClientRect().top));
    // The camera is on the guards that can make the arrest, so the posts of the north wire are out of the picture.
    await expect.poll(() => page.locator('.targets [data-offer^="post"]').evaluateAll(northmost)).toBeLessThan(top);
    expect(await guard.evaluate(aim)).toMatchObject({ touches: "CANVAS" });
  });
});
