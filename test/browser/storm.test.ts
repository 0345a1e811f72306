import { expect, test } from "vitest";
import { RADIUS } from "../../client/games/storm/palette.ts";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { storm } from "../../server/games/storm/index.ts";
import { numbered } from "../../shared/games/storm/castle.ts";
import { say } from "../../shared/games/storm/words.ts";
import { translator } from "../../shared/core/translate.ts";
import { browserRig, describeInBrowser, PHONE, play, screenshot } from "../kit/browser.ts";
import { plant } from "../kit/matches.ts";

const SEED = "phone 3";
const HANDSET = PHONE;
const english = translator("en", [storm.messages]);
const creditLinks = (page) => page.locator('a[href="http://www.stormthecastle.com"]').filter({ visible: true });

describeInBrowser("Storm the Castle", () => {
  const rig = browserRig();

  test("a match is tapped through to its ending on a phone, and reads back as a tale", async () => {
    const { actions, run } = new SelfPlay(storm, ["random"], SEED).playOut();
    const { tale, ending, ledger } = storm.table(run.state);
    const match = await plant(rig.server, { game: storm, seats: 1, seed: SEED });
    const page = await rig.sit(match, 0, HANDSET);
    expect(await creditLinks(page).count()).toBe(1);
    await page.getByLabel("Adviser").tap();
    await page.getByText("Adviser: 85.1% to win").waitFor();

    let tables = 0;
    for (const [index, { action }] of actions.entries()) {
      const { prompt, view } = await match.snapshot(0);
      if (action[0] === "roll" && view.table.step !== "march") {
        await page.locator(".storm-outcomes h2", { hasText: english(say(`scene.${view.table.step}`)) }).waitFor();
        expect(await page.locator(".storm-outcomes li").count()).toBe(6);
        if (tables++ === 0) await screenshot(page, "storm-scene-phone");
      }
      if (index === 1) await screenshot(page, "storm-adviser-phone");
      await play(page, action, { hand: "touch", promptId: prompt.id });
    }
    expect(tables).toBeGreaterThan(1);

    const screen = page.getByRole("dialog");
    await screen.locator(".verdict", { hasText: english(say(`ending.${ending}`)) }).waitFor();
    await screenshot(page, "storm-tale-phone");
    const told = (await screen.locator(".storm-tale p").allTextContents()).join(" ");
    expect(told).toContain(tale.map((beat) => english(say(`tale.${beat}`))).join(" "));
    await screen.getByRole("button", { name: "Figures" }).tap();
    const [story, figures] = await Promise.all(
      [".storm-tale", ".figures"].map((part) => screen.locator(part).boundingBox()),
    );
    expect(story.y).toBeLessThan(figures.y);
    expect(await screen.getByRole("row", { name: "What luck added" }).textContent()).toContain(
      (ledger.luck * 100).toFixed(1),
    );
    expect(await creditLinks(screen).count()).toBe(1);
  });

  test("the glow of a square on offer leaves its number as it was", async () => {
    const arrange = ({ knight }) => void Object.assign(knight, { step: "choose", roll: 2 });
    const match = await plant(rig.server, { game: storm, seats: 1, arrange });
    const sharp = { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 1 };
    const [player, watcher] = [await rig.sit(match, 0, sharp), await rig.sit(match, null, sharp)];
    const { x, y, width } = await player.locator(`[data-offer="go ${numbered(1)}"]`).boundingBox();
    const unit = width / (2 * RADIUS + 6);
    const clip = { x: x + width / 2 + 13 * unit, y: y + width / 2 + 13 * unit, width: 12 * unit, height: 12 * unit };
    const [lit, unlit] = [await player.screenshot({ clip }), await watcher.screenshot({ clip })];
    expect(lit.equals(unlit)).toBe(true);
  });

  test("one tap on the home page starts a match", async () => {
    const page = await rig.open("/", HANDSET);
    const box = page.getByRole("article", { name: "Storm the Castle" });
    await creditLinks(box).waitFor();
    await box.getByRole("button").first().tap();
    await page.getByRole("button", { name: "Roll to move" }).waitFor();
    expect(await page.locator(".storm-story").textContent()).toBe(english(say("tale.begins")));
  });
});
