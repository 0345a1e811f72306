import { expect, test } from "vitest";
import { chillon } from "../../server/games/chillon/index.ts";
import { CORRIDOR, dungeon } from "../games/chillon/dungeon.ts";
import { browserRig, describeInBrowser, PHONE, screenshot } from "../kit/browser.ts";
import { plant } from "../kit/matches.ts";

describeInBrowser("Prisoners of Chillon", () => {
  const rig = browserRig();

  test("on a phone, drawing a card with the last point asks first when the turn would end in a trap", async () => {
    const arrange = () => dungeon({ ...CORRIDOR, "4,2": "NS trap" }).play("walk 10,3").state;
    const match = await plant(rig.server, { game: chillon, seats: 2, arrange });
    const page = await rig.sit(match, 0, PHONE);
    await page.getByRole("button", { name: /Draw a card/ }).tap();
    await page.getByText("Your turn would end in a trap").waitFor();
    await screenshot(page, "chillon-trap-phone");
    expect((await match.snapshot(0)).view.table).toMatchObject({ active: 0, ap: 1 });
  });
});
