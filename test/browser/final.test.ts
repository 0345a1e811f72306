import { expect, test } from "vitest";
import { browserRig, describeInBrowser, DESKTOP, expectTidy, PHONE, screenshot } from "../kit/browser.ts";
import { addPlayers, PASSWORD } from "../kit/club.ts";
import { marksOn, pictureOf, planTab, rightDrag } from "../kit/drawing.ts";
import { tableOf } from "../kit/tables.ts";
import { allActions } from "../../shared/core/offers.ts";

const PROJECTOR = { ...DESKTOP, viewport: { width: 1920, height: 1080 } };
const button = (page, name) => page.getByRole("button", { name, exact: true });

describeInBrowser("a broadcast final", () => {
  const rig = browserRig();

  test("a knockout of four is shown on a projector, with a commentator, a follower and an embed", async () => {
    rig.tolerateNetwork = true;
    const players = await addPlayers(rig.server, ["Ada", "Ben", "Cleo"]);
    const cup = { title: "Winter cup", game: "chillon", format: "knockout", seats: 2, broadcast: { delaySeconds: 5 } };
    const { id } = await players[0].ok("POST", "/tournaments", cup);
    const path = `/tournaments/${id}`;
    for (const player of players) await player.ok("POST", `${path}/join`);

    const dov = await rig.open("/", PHONE);
    await dov.request.post(`${rig.server.url}/api/players`, { data: { name: "Dov", password: PASSWORD } });
    await dov.goto(`${rig.server.url}/t/${id}`);
    await button(dov, "Join the tournament").tap();
    await dov.getByRole("dialog").getByText("can learn any card that you hold for longer").waitFor();
    await dov.locator("dialog .primary:not([aria-disabled=true])").tap();
    await dov.getByText("Checked in").first().waitFor();
    await players[0].ok("POST", `${path}/start`);
    const hall = await rig.open(`/t/${id}`, PROJECTOR);
    await hall.getByText("Semi-finals").waitFor();
    await expectTidy(hall, "bracket-projector");

    await dov.getByRole("link", { name: /Go to your table/ }).tap();
    await button(dov, "Menu").tap();
    await button(dov, "Resign").tap();
    await dov.locator("dialog .primary:not([aria-disabled=true])").tap();
    const roundOf = async (index) => (await players[0].ok("GET", path)).rounds[index]?.matches;
    const other = (await roundOf(0)).find((match) => !match.players.includes("Dov"));
    await (await tableOf(players, other.id)).ok(0, "POST", "/resign");
    await expect.poll(() => roundOf(1)).toHaveLength(1);
    await dov.context().close();
    const final = await tableOf(players, (await roundOf(1))[0].id);

    const embed = await rig.open(`/embed/${final.id}`, PROJECTOR);
    for (let count = 0; count < 14; count++) {
      const [seat] = (await final.snapshot()).due;
      const actions = allActions((await final.snapshot(seat)).prompt.offers);
      await final.act(seat, actions.find(([verb]) => verb === (count % 3 ? "draw-tile" : "draw-card")) ?? actions[0]);
    }
    const commentator = await rig.sit(final, null, DESKTOP);
    await expect
      .poll(() => commentator.locator(".table").getAttribute("data-seq"))
      .toBe(String((await final.snapshot()).seq));
    const hands = await Promise.all([0, 1].map(async (seat) => (await final.snapshot(seat)).view.secret.hand));
    expect([hands.flat().length > 0, await commentator.locator(".all-hands .chip").count()]).toEqual([
      true,
      hands.flat().length,
    ]);
    await expectTidy(commentator, "broadcast-desktop");

    await planTab(commentator).click();
    await commentator.getByLabel("My marks are for").selectOption({ label: "Spectators who follow" });
    await commentator.getByLabel("Your name").fill("Voice");
    await rightDrag(commentator, [0.5, 0.9], [0.3, 0.3]);
    const fan = await rig.sit(final, null, PHONE);
    const unmarked = await pictureOf(fan);
    await fan.getByLabel("Commentary").selectOption({ label: "Voice" });
    await expect.poll(async () => (await pictureOf(fan)) === unmarked).toBe(false);
    await expectTidy(fan, "broadcast-phone");
    await planTab(fan).tap();
    expect(await marksOn(fan)).toEqual([expect.stringContaining("Voice")]);

    await button(commentator, "Menu").click();
    await button(commentator, "Share").click();
    await commentator.getByText("Show it on a page or in a stream").click();
    const stream = await rig.open(await commentator.getByLabel("For streaming software").inputValue(), PROJECTOR);
    await commentator.keyboard.press("Escape");
    await stream.locator(".scoreboard .chip").first().waitFor();
    expect(await stream.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgba(0, 0, 0, 0)");
    await stream.locator(".camera").waitFor({ state: "attached" });
    await screenshot(stream, "embed-transparent");

    await commentator.locator('[data-tab="log"]').click();
    await commentator.getByRole("slider", { name: "Chance of winning" }).fill("3");
    for (const page of [commentator, fan, stream])
      await expect.poll(() => page.locator(".replay").allTextContents()).toEqual([expect.stringContaining("3 / 14")]);
    await screenshot(fan, "broadcast-stepped-back");
    await commentator.locator(".replay .bar-buttons button").last().click();
    for (const page of [fan, stream]) await page.locator(".replay").waitFor({ state: "detached" });
    await stream.context().close();

    await embed.getByText(/Round \d+ · 5 sec behind/).waitFor();
    await expectTidy(embed, "embed-projector");
    await embed.setViewportSize(PHONE.viewport);
    await expectTidy(embed, "embed-phone");
    await rig.server.kill();
    await embed.locator(".offline").waitFor();
    await rig.server.start();
    await embed.locator(".offline").waitFor({ state: "detached" });

    await final.ok(0, "POST", "/resign");
    const champion = (await final.snapshot()).seats[1].name;
    await embed
      .getByText(new RegExp(`${champion}.* wins`))
      .first()
      .waitFor();
    await fan.getByRole("dialog", { name: new RegExp(champion) }).waitFor();
    await hall.getByText(new RegExp(`${champion}.* wins the tournament`)).waitFor();
    await screenshot(hall, "bracket-won");
    await hall.setViewportSize(PHONE.viewport);
    await expectTidy(hall, "bracket-phone");
  });
});
