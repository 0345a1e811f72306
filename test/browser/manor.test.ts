import { expect, test } from "vitest";
import { manor } from "../../server/games/manor/index.ts";
import { house } from "../games/manor/builder.ts";
import { browserRig, describeInBrowser, DESKTOP, PHONE, play, screenshot } from "../kit/browser.ts";
import { HANDS } from "../kit/hands.ts";
import { plant } from "../kit/matches.ts";
import { script } from "../kit/players.ts";

const MOVING = { reducedMotion: "no-preference" };

const hasStoppedEscape = ({ told }) => told.some(({ event }) => event.type === "stopped");

describeInBrowser("Chaos Manor", () => {
  const rig = browserRig();
  const arranged = ({ state }) => plant(rig.server, { game: manor, seats: state.players.length, arrange: () => state });

  test("two players reach an escape, after an attempt that is stopped in the last chance", async () => {
    const { match: setup, play: played } = script(manor, 2, { tries: 80, wanted: hasStoppedEscape });
    // Played by days, the last chance cannot run out on a slow machine.
    const clock = { kind: "days", days: 1 };
    const match = await plant(rig.server, { ...setup, actions: [], clock });
    const pages = [await rig.sit(match, 0), await rig.sit(match, 1)];
    for (const { seat, action } of played.actions) {
      await play(pages[seat], action, { promptId: (await match.snapshot(seat)).prompt.id });
      if (action[0] === "escape") await pages[1 - seat].locator(".manor-alarm").waitFor();
    }
    expect((await match.snapshot()).outcome).toEqual(played.run.outcome);
    for (const page of pages) {
      await page.getByRole("dialog").getByText("stepped out into the night").waitFor();
      expect(await page.locator(".side").textContent()).toContain("The escape fails");
    }
  });

  test("a ritual can be read, finished with a previewed room, and claimed, by touch", async () => {
    const game = house("s/rrr/..X//....s", "C2 E5").rituals("row column square tee hook rising").hand(0, "chalk hex");
    game.state.rooms.pile.push("red-corner");
    const page = await rig.sit(await arranged(game), 0, PHONE);
    await page.getByRole("button", { name: /^The Table/ }).tap();
    await page.locator(".asked").getByText("with D2 missing").waitFor();
    await screenshot(page, "manor-ritual");

    await play(page, ["discover"], { hand: "touch" });
    const onPress = async (element) => {
      if (!(await element.getAttribute("data-confirm"))) return;
      await page.locator(".asked").getByText("joins C2").waitFor();
      await screenshot(page, "manor-placing");
    };
    await play(page, ["place", "red-corner", "D2", "NW"], { hand: "touch", onPress });
    await screenshot(page, "manor-claim");
    await page.getByRole("button", { name: "Claim The Table" }).tap();
    await page.locator(".dock").getByText("Golden Key", { exact: true }).waitFor();
  });

  test("on a phone, Confirm stands under what it will do, and not under a token that was read before", async () => {
    const page = await rig.sit(await arranged(house("s/rrr/..X//....s", "C2 E5").rituals("row column")), 0, PHONE);
    await page.locator('[data-offer="demolish"]').tap();
    await page.getByRole("button", { name: /^The Table/ }).tap();
    await page.locator(".asked").getByText("The Table").waitFor();
    await HANDS.touch(page, page.locator('[data-offer="demolish B2"]'), true);
    await page.locator('[data-confirm="demolish B2"]').waitFor();
    await page.locator(".asked").getByText("Break the room in B2").waitFor();
  });

  test("a big moment is staged and a tap skips it, but it keeps nobody waiting whose clock runs", async () => {
    const match = await arranged(house("/./.rX", "C3 B3").hand(0, "key key").hand(1, "hex"));
    const pages = [];
    for (const seat of [null, 1]) pages.push(await rig.sit(match, seat, { ...MOVING, fakeClock: true }));
    const [watcher, rival] = pages;
    // With their time stopped, no animation can end by itself.
    for (const page of pages) await page.clock.pauseAt(Date.now() + 2000);
    await match.act(0, ["escape"]);
    await rival.locator('.table:not([data-seq]) .bar [data-offer="pass"]').waitFor();
    expect(await rival.locator(".dimming").count()).toBe(0);

    await watcher.locator(".table:not([data-seq])").waitFor();
    await watcher.clock.runFor(500);
    await watcher.locator(".dimming + .moment").getByText("turns two keys in the lock").waitFor();
    await watcher.mouse.click(300, 300);
    await watcher.clock.runFor(100);
    await watcher.locator(".table[data-seq]:not(:has(.staged))").waitFor();
  });

  test("chaos is played out on the board and explained in the log", async () => {
    const game = house("s.b/rg.b/gbXrg/.r/s", "B2 B3");
    game.stack([
      { kind: "tremor" },
      { kind: "move", axis: "column", direction: "E", index: 1 },
      { kind: "turn", axis: "row", index: 1 },
    ]);
    const page = await rig.sit(await arranged(game), 0, { ...DESKTOP, ...MOVING });
    await play(page, ["search"]);
    const log = page.locator(".side");
    await log.getByText("With row 3 full, all of it shifts east, and E3 falls off the edge.").waitFor();
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/manor-chaos.png` });
    await log.getByText("turn clockwise", { exact: false }).last().waitFor();
    await page.locator(".table[data-seq]").waitFor();
    expect(await log.textContent()).toMatch(/B2 to C2 with .?Ada/);
  });
});
