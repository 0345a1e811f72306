import { expect, test } from "vitest";
import { chillon } from "../../server/games/chillon/index.ts";
import { browserRig, describeInBrowser, play } from "../kit/browser.ts";
import { plant } from "../kit/matches.ts";
import { script } from "../kit/players.ts";

describeInBrowser("the quick round's one match", () => {
  const rig = browserRig();

  test("two players play the last moves of a match, and both see its end", async () => {
    const { match: setup, actions } = script(chillon, 2, { tries: 2 });
    const match = await plant(rig.server, { ...setup, actions: actions.slice(0, -12) });
    const pages = [await rig.sit(match, 0), await rig.sit(match, 1)];
    for (const { seat, action } of actions.slice(-12))
      await play(pages[seat], action, { promptId: (await match.snapshot(seat)).prompt.id });
    for (const page of pages) await page.getByRole("button", { name: "Rematch" }).waitFor();
    expect((await match.ok(null, "GET", "/record")).actions).toEqual(actions);
  });
});
