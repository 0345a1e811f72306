import { expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { scene } from "../games/haldo/builder.ts";
import { house } from "../games/manor/builder.ts";
import { browserRig, describeInBrowser, PHONE, play } from "../kit/browser.ts";
import { marksOn, pictureOf, planTab } from "../kit/drawing.ts";
import { aim } from "../kit/hands.ts";
import { createMatch, plant } from "../kit/matches.ts";

const [chillon, manor, haldo] = ["chillon", "manor", "haldo"].map((id) => library.find(id));
const AT_START = { game: chillon, seats: 2, arrange: (state) => void Object.assign(state.turn, { seat: 0, ap: 4 }) };
const button = (page, name) => page.getByRole("button", { name });
const question = (page) => page.getByRole("dialog", { name: "Are you sure?" });

async function middleOf(element) {
  const { x, y } = await element.evaluate(aim);
  return [x, y];
}

describeInBrowser("nothing happens that was not meant", () => {
  const rig = browserRig();
  const arranged = (game, { state }) => plant(rig.server, { game, seats: state.players.length, arrange: () => state });
  const emptyTable = () =>
    createMatch(rig.server, { game: "chillon", seats: ["human", "human", "human"] }, { seated: false });
  const seated = async (match) => (await match.snapshot()).seats.map(({ name }) => name !== null);

  test("the taps that raise a warning do not answer it, even with Yes under the finger", async () => {
    const match = await arranged(haldo, scene("Trogdor c3; knight c2"));
    const page = await rig.sit(match, 0, { ...PHONE, fakeClock: true });
    const { seq } = await match.snapshot(0);
    const spot = await middleOf(page.locator('.targets [data-offer="move c2"]'));
    await page.evaluate(() => document.styleSheets[0].insertRule("dialog .primary { position: fixed; inset: 0 }"));
    await page.touchscreen.tap(...spot);
    await page.locator(".asked.detail").waitFor();
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
    await page.touchscreen.tap(...spot);
    await question(page).waitFor();
    await page.clock.runFor(150);
    await page.touchscreen.tap(...spot);
    await page.clock.resume();
    await page.locator('dialog .primary[aria-disabled="false"]').waitFor();
    expect((await match.snapshot(0)).seq).toBe(seq);
    await page.touchscreen.tap(...spot);
    await expect.poll(async () => (await match.snapshot(0)).seq).toBeGreaterThan(seq);
  });

  test("a card is read, by tap or double click, and only Confirm plays it", async () => {
    const match = await arranged(manor, house("s/rrr/..X//....s", "C2 E5").hand(0, "food lockbox chalk hex"));
    const [phone, desktop] = [await rig.sit(match, 0, PHONE), await rig.sit(match, 0)];
    await desktop.locator('[data-offer="play food"]').dblclick();
    await desktop.locator('[data-confirm="play food"]').waitFor();
    await phone.locator('[data-offer="play lockbox"]').tap();
    await phone.locator(".hand").getByText("Nobody can steal from you.").waitFor();
    expect((await match.snapshot(0)).view.secret.hand).toHaveLength(4);
    await button(phone, "Confirm").tap();
    await desktop
      .locator(".log")
      .getByText(/Nobody can steal from .?Ada/)
      .waitFor();
  });

  test("behind the curtain nobody can resign, and in front of it the question names who would", async () => {
    const page = await rig.open("/g/chillon");
    await page.getByLabel("Your name").fill("Eve");
    await page.getByRole("combobox", { name: "Seat 2" }).selectOption({ label: "A friend on this device" });
    await page.getByLabel("Name for seat 2").fill("Eve".repeat(20));
    await button(page, "Create the table").click();
    await page.locator(".curtain").waitFor();
    const { due, seats } = (await rig.server.call("GET", `/api/matches/${page.url().split("/").at(-1)}`)).body;
    expect(seats[1].name).toHaveLength(40);
    await button(page, "Menu").click();
    expect(await button(page, /Resign|Move to another/).count()).toBe(0);
    await button(page, "Close").click();
    await page.locator(".curtain button:enabled", { hasText: `I am \u2068${seats[due[0]].name}\u2069` }).click();
    await button(page, "Menu").click();
    await button(page, "Resign").click();
    await question(page)
      .getByText(/Resign from this match as .?Eve/)
      .waitFor();
  });

  test("a double click on a remedy casts one vote, ending the match asks first, and a used invitation says so", async () => {
    const match = await plant(rig.server, { ...AT_START, botPaceMs: 60_000 });
    await match.ok(0, "POST", "/leave", {});
    const ben = await rig.sit(match, 1);
    await ben.locator("summary").click();
    await button(ben, "Invite a newcomer").dblclick();
    const link = await ben.getByLabel("Whoever opens this link").inputValue();
    await button(ben, "End the match").click();
    await button(question(ben), "No").click();
    expect((await match.events()).filter(({ type }) => type === "voted")).toMatchObject([{ remedy: "newcomer" }]);
    await match.ok(null, "POST", "/seats/0", { name: "Eve", invitation: link.split(".").at(-1) });
    await (await rig.open(link)).getByText("This invitation has been used").waitFor();
  });

  test("Undo says what it will undo, and tapped twice while offline undoes one move", async () => {
    const match = await plant(rig.server, AT_START);
    for (const square of ["10,2", "10,1"]) await match.act(0, ["walk", square]);
    const page = await rig.sit(match, 0, PHONE);
    rig.tolerateNetwork = true;
    const spot = await middleOf(button(page, /^Undo “Walk to/));
    await page.context().setOffline(true);
    await page.locator(".offline").waitFor();
    for (let taps = 0; taps < 2; taps++) {
      await page.touchscreen.tap(...spot);
      if (taps > 0) continue;
      await question(page)
        .getByText(/Take back “Walk to/)
        .waitFor();
      await button(page, "Yes").tap();
    }
    await page.context().setOffline(false);
    await page.getByText("3 AP left").waitFor();
    await play(page, ["draw-card"], { hand: "touch" });
    expect((await match.events()).filter(({ type }) => type === "undone")).toHaveLength(1);
  });

  test("the bots are asked to wait while a Hex is half made", async () => {
    const match = await arranged(manor, house("s/rrr/..X//....s", "C2 E5").hand(1, "hex"));
    const page = await rig.open("about:blank");
    const sent = [];
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(Buffer.from(payload))));
    await page.goto(`${rig.server.url}/m/${match.id}#seat=1.${match.tokens[1]}`);
    await page.locator('[data-offer="play hex"]').click();
    await expect.poll(() => sent.filter((frame) => frame.includes("choosing")).length).toBe(1);
    await match.act(0, ["walk", "B2"]);
    await page.locator(".log").getByText("walks from").waitFor();
    await play(page, ["play", "hex", "0"]);
    await expect.poll(() => sent.filter((frame) => frame.includes("choosing")).length).toBe(2);
  });

  test("a second tab takes no second seat, and a move that fails keeps the first", async () => {
    const match = await emptyTable();
    const page = await rig.open(`/m/${match.id}`);
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await button(tab, "Sit here").first().waitFor();
    expect(await page.getByLabel("Message").isDisabled()).toBe(true);
    await button(page, "Sit here").first().click();
    await tab.getByText("Seat 1 · You").waitFor();
    await tab.close();

    rig.tolerateNetwork = true;
    await page.route("**/seats/*", (route) => route.abort());
    await button(page, "Move here").first().click();
    await page.getByRole("alert").getByText("cannot be reached").waitFor();
    await page.unrouteAll();
    await page.reload();
    await page.getByText("Seat 1 · You").waitFor();
    expect(await seated(match)).toEqual([true, false, false]);
  });

  test("a long press sets a pin in Haldo where the browser sends no context menu", async () => {
    const match = await arranged(haldo, scene("Trogdor e5; knight c3"));
    const [page, friend] = [await rig.sit(match, 0, PHONE), await rig.sit(match, 1)];
    const [clientX, clientY] = await middleOf(page.locator(".stage canvas"));
    const finger = { pointerType: "touch", isPrimary: true, clientX, clientY };
    const unpressed = await pictureOf(page);
    await page.locator(".stage canvas").dispatchEvent("pointerdown", finger);
    await expect.poll(async () => (await pictureOf(page)) === unpressed).toBe(false);
    await page.locator(".stage canvas").dispatchEvent("pointerup", finger);
    await planTab(friend).click();
    await expect.poll(() => marksOn(friend)).toEqual([expect.stringMatching(/^A pin/)]);
  });
});
