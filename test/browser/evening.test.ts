import { expect, test } from "vitest";
import { chillon } from "../../server/games/chillon/index.ts";
import { browserRig, describeInBrowser, expectAccessible, PHONE, play } from "../kit/browser.ts";
import { createMatch, plant } from "../kit/matches.ts";
import { script } from "../kit/players.ts";

const AT_START = { game: chillon, seats: 2, arrange: (state) => void Object.assign(state.turn, { seat: 0, ap: 2 }) };
const button = (page, name) => page.getByRole("button", { name });

async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

async function say(page, text) {
  await page.getByLabel("Message").fill(text);
  await button(page, "Send").click();
}

describeInBrowser("the whole evening", () => {
  const rig = browserRig({}, ["--host-resolver-rules=MAP postern.lan 127.0.0.1"]);

  test("over plain HTTP under a LAN name, players change seats and chat, and the host fills the table with a bot", async () => {
    const host = await rig.open(`http://postern.lan:${rig.server.port}/g/chillon`);
    expect(await host.evaluate(() => isSecureContext)).toBe(false);
    await host.getByLabel("Your name").fill("<b>Ada</b> {who}");
    await host.getByLabel("Players").selectOption({ label: "3" });
    await button(host, "Create the table").click();
    await button(host, "Copy the link").click();
    await host.getByRole("img", { name: "QR code" }).waitFor();
    const guest = await rig.open(await host.getByLabel("Invitation link").inputValue());
    await button(guest, "Sit here").first().click();
    await button(guest, "Move here").click();
    await guest.getByText("Seat 3 · You").waitFor();
    await say(guest, "<img src=x> hello");
    await host.getByText("<img src=x> hello").waitFor();
    await host.getByLabel("Who takes Seat 2").selectOption({ label: "Normal bot" });
    await guest.locator(".camera").waitFor({ state: "attached" });
    await guest.reload();
    await guest.locator(".log").getByText("<b>Ada</b> {who}").first().waitFor();
    expect(await guest.locator(".player bdi").allTextContents()).toEqual(["<b>Ada</b> {who}", "Badger", "Guest"]);
  });

  test("a lobby names its options, tells two guests apart, and is filled with bots in one press", async () => {
    const host = await rig.open("/g/colditz", PHONE);
    await host.getByLabel("Players").selectOption({ label: "4" });
    await host.getByText("Game options").tap();
    await host.getByLabel("Escapes needed to win").fill("3");
    await host.getByText("Game options").tap();
    await button(host, "Create the table").tap();
    // The wrong entry is unfolded again.
    await host.getByLabel("Escapes needed to win").fill("1");
    await button(host, "Create the table").tap();
    const guest = await rig.open(await host.getByLabel("Invitation link").inputValue());
    await guest.getByText("Escapes needed to win: 1").waitFor();
    expect((await host.locator(".seats .who").last().boundingBox()).width).toBeGreaterThan(100);
    await button(guest, "Sit here").first().click();
    await host.getByText("Guest 2").waitFor();
    await button(host, "Start now").tap();
    await expect
      .poll(() => guest.locator(".player .standing").allTextContents())
      .toEqual(["Online", "You", "Normal bot", "Normal bot"]);
  });

  test("the home page puts the matches that await you first, and updates by itself", async () => {
    const [waiting, mine] = [
      await plant(rig.server, { ...AT_START, time: Date.now() - 9000 }),
      await plant(rig.server, AT_START),
    ];
    const page = await rig.sit(waiting, 0);
    await page.goto(`${rig.server.url}/m/${mine.id}#seat=1.${mine.tokens[1]}`);
    await page.getByRole("link", { name: "Postern home" }).click();
    const own = () => page.getByRole("region", { name: "Your matches" }).locator(".tag").allTextContents();
    await expect.poll(own).toEqual(["Your turn", "In play"]);
    await createMatch(rig.server, { game: "chillon", seats: Array(4).fill("human") }, { seated: false });
    await page.getByRole("region", { name: "Open tables" }).getByText("Nobody here").waitFor();
  });

  test("a private link moves a seat to another device, and leaves the address bar", async () => {
    const match = await plant(rig.server, AT_START);
    const page = await rig.sit(match, 0);
    await fromMenu(page, "Move to another device");
    await expectAccessible(page);
    const phone = await rig.open(await page.getByLabel("Private link").inputValue());
    await play(phone, ["draw-card"]);
    expect(phone.url()).toBe(`${rig.server.url}/m/${match.id}`);
    await page.locator(".dock .card").waitFor();
  });

  test("a false seat link is refused and costs no real seat, and a reload keeps chat from long ago", async () => {
    const { match: setup, actions } = script(chillon, 4, { tries: 3, wanted: (played) => played.told.length > 700 });
    const match = await plant(rig.server, setup);
    await match.ok(1, "POST", "/chat", { text: "good luck" });
    const page = await rig.sit(match, 0);
    rig.tolerateNetwork = true;
    await page.goto(`${rig.server.url}/m/${match.id}#seat=0.false`);
    await page.getByRole("alert").getByText("holds no seat").waitFor();
    for (const { seat, action } of actions.slice(0, -1)) await match.act(seat, action);
    await page.goto(`${rig.server.url}/m/${match.id}`);
    await page.locator(".player", { hasText: "Ada" }).getByText("You").waitFor();
    await button(page, "Chat").click();
    await page.getByText("good luck").waitFor();
  });

  test("on one screen, a curtain hides each hand until its owner raises it", async () => {
    const page = await rig.open("/g/chillon");
    await page.getByRole("combobox", { name: "Seat 2" }).selectOption({ label: "A friend on this device" });
    await button(page, "Create the table").click();
    const names = [];
    for (let turn = 0; turn < 2; turn++) {
      await page.locator(".curtain").waitFor();
      const { due, seats } = (await rig.server.call("GET", `/api/matches/${page.url().split("/").at(-1)}`)).body;
      await page.locator(".curtain button:enabled", { hasText: seats[due[0]].name }).waitFor();
      expect(await page.locator(".dock, .log, .card").count()).toBe(0);
      if (turn === 0) await expectAccessible(page);
      names.push(await button(page, "I am").textContent());
      await button(page, "I am").click();
      await page.locator(".bar[data-prompt]").waitFor();
      expect(await page.locator(".dock .card").count()).toBe(0);
      await play(page, ["draw-card"]);
      for (
        let step = 0;
        await page
          .locator(".bar[data-prompt], .curtain")
          .waitFor()
          .then(() => page.locator(".bar[data-prompt]").count());
        step++
      ) {
        await play(page, ["walk", step % 2 === 0 ? "10,2" : "10,1"]);
      }
    }
    expect(new Set(names).size).toBe(2);
  });

  test("a clock runs out while the server is down, a bot takes the seat, and its owner takes it back", async () => {
    await rig.server.kill();
    const match = await plant(rig.server, {
      ...AT_START,
      clock: { kind: "live", seconds: 3600 },
      time: Date.now() - 3_601_000,
      botPaceMs: 60_000,
    });
    await rig.server.start();
    const [ada, ben] = await Promise.all([rig.sit(match, 0), rig.sit(match, 1)]);

    await ben.locator(".log").getByText("runs out of time").waitFor();
    await expectAccessible(ben);
    await button(ben, "Let a bot play").click();
    await ben.locator(".player", { hasText: "Ada" }).getByText("A bot stands in").waitFor();
    await button(ada, "I’m back").click();
    await ben.locator(".player", { hasText: "Ada" }).getByText("Online").waitFor();
    await ada
      .locator(".bar")
      .getByRole("timer")
      .getByText(/^(59:|60:)/)
      .waitFor();
    await play(ada, ["walk", "10,2"]);
  });

  test("a newcomer takes over the seat of a player who has left", async () => {
    const match = await plant(rig.server, { ...AT_START, botPaceMs: 60_000 });
    const [ada, ben] = await Promise.all([rig.sit(match, 0), rig.sit(match, 1)]);
    rig.tolerateNetwork = true;
    await fromMenu(ada, "Let a bot stand in");
    await ben.locator("summary").click();
    await button(ben, "Invite a newcomer").click();
    const eve = await rig.open(await ben.getByLabel("Whoever opens this link").inputValue());
    await button(eve, "Take over").click();
    await ada.getByText("You no longer hold your seat").waitFor();
    await play(eve, ["draw-card"]);
  });

  test("spectators' chat waits for the end, anyone can be muted, and resigning asks first", async () => {
    const match = await plant(rig.server, AT_START);
    const [ada, watcher] = await Promise.all([rig.sit(match, 0), rig.sit(match, null)]);
    for (const page of [ada, watcher]) await button(page, "Chat").click();
    await say(watcher, "go north");
    await watcher.getByText("go north").waitFor();
    await match.ok(1, "POST", "/chat", { text: "you will lose" });
    await ada.getByText("you will lose").waitFor();
    await button(ada, /^Mute .*Ben/).click();
    expect(await ada.locator(".chat li").count()).toBe(0);
    await fromMenu(ada, "Resign");
    await button(ada, "Yes").click();
    await ada.locator(".chat").getByText("go north").waitFor();
  });

  test("a match can be scrubbed, seen from any seat once over, linked to, and downloaded", async () => {
    const { match: setup, actions } = script(chillon, 2);
    const match = await plant(rig.server, { ...setup, actions: actions.slice(0, -1) });
    const page = await rig.sit(match, 0);
    const position = () => page.getByLabel("Position", { exact: true }).inputValue();
    await fromMenu(page, "Since your last turn");
    await expect.poll(position).toBe(String(actions.length - 1));
    expect(await page.getByLabel("View").count()).toBe(0);
    await button(page, "back to the table").click();
    await match.act(actions.at(-1).seat, actions.at(-1).action);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "Download the record" }).click(),
    ]);
    expect(download.suggestedFilename()).toBe(`postern-chillon-${match.id}.json`);
    await button(page, "Replay").click();
    await page.getByLabel("Position", { exact: true }).fill("9");
    await button(page, "Step forward").click();
    await page.getByLabel("View").selectOption({ label: "Every hand" });
    await expect.poll(() => page.locator(".dock-row").count()).toBe(2);
    await expectAccessible(page);
    await button(page, "Link").click();
    const visitor = await rig.open(await page.getByRole("textbox", { name: "Link to this position" }).inputValue());
    await expect.poll(() => visitor.getByLabel("Position", { exact: true }).inputValue()).toBe("10");
  });

  test("a player who comes back is offered what they missed, and only then", async () => {
    const { match: setup, actions } = script(chillon, 2, { tries: 1 });
    const match = await plant(rig.server, setup);
    const [{ seat }] = actions;
    const page = await rig.sit(match, seat);
    const address = page.url();
    expect(await button(page, "See what you missed").count()).toBe(0);
    await page.goto("about:blank");
    const rivalsFirst = actions.findIndex((input) => input.seat !== seat);
    for (const input of actions.slice(0, rivalsFirst + 1)) await match.act(input.seat, input.action);
    await page.goto(address);
    await button(page, "See what you missed").click();
    await expect.poll(() => page.getByLabel("Position", { exact: true }).inputValue()).toBe(String(rivalsFirst + 1));
  });

  test("the guided match moves on when its advice is followed", async () => {
    const page = await rig.open("/");
    await page.getByRole("article", { name: "Prisoners of Chillon" }).getByRole("button", { name: "Learn" }).click();
    await page.getByRole("note").getByText("1 / 4").waitFor();
    await play(page, ["walk", "10,2"]);
    await page.getByRole("note").getByText("2 / 4").waitFor();
  });

  test("a German browser gets German", async () => {
    const page = await rig.sit(await plant(rig.server, AT_START), 0, { locale: "de-CH" });
    await page.locator(".asked").getByText("Gib 2 Aktionspunkte aus.").waitFor();
    expect(await page.locator("html").getAttribute("lang")).toBe("de");
  });
});
