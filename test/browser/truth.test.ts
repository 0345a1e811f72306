import { expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { house } from "../games/manor/builder.ts";
import { browserRig, describeInBrowser, PHONE, play, screenshot } from "../kit/browser.ts";
import { aim } from "../kit/hands.ts";
import { createMatch, plant } from "../kit/matches.ts";
import { script } from "../kit/players.ts";
import { ownServer } from "../kit/server.ts";

const [chillon, manor] = ["chillon", "manor"].map((id) => library.find(id));
const AT_START = { game: chillon, seats: 2, arrange: (state) => void Object.assign(state.turn, { seat: 0, ap: 4 }) };
const button = (page, name) => page.getByRole("button", { name });

describeInBrowser("what the table says is so", () => {
  const rig = browserRig();

  test("chat can really be seen, and the share box says Copied only of what it shows", async () => {
    const match = await plant(rig.server, AT_START);
    for (const text of ["hello", "again"]) await match.ok(1, "POST", "/chat", { text });
    const page = await rig.sit(match, 0, { ...PHONE, permissions: ["clipboard-write"] });
    await button(page, "Chat").tap();
    await screenshot(page, "chat-phone");
    for (const text of ["hello", "again"])
      expect(await page.getByText(text).evaluate(aim)).toMatchObject({ touches: "BDI" });
    await button(page, "Menu").tap();
    await button(page, "Move to another device").tap();
    await button(page, "Copy the link").tap();
    await button(page, "Copied").waitFor();
    await button(page, "Move to another device").tap();
    await page.getByLabel("Link for spectators").waitFor();
    expect(await button(page, "Copied").count()).toBe(0);
  });

  test("/watch shows no hand, though this browser holds a seat in the match", async () => {
    const { state } = house("s/rrr/..X//....s", "C2 E5").hand(0, "lockbox");
    const server = await ownServer();
    const match = await plant(server, { game: manor, seats: 2, arrange: () => state });
    const page = await rig.open(`${server.url}/m/${match.id}#seat=0.${match.tokens[0]}`);
    await page.locator(".dock").getByText("Lockbox").waitFor();
    await page.goto("about:blank");
    page.received.length = 0;
    await page.goto(`${server.url}/watch`);
    await page
      .locator(".bar")
      .getByText(/Waiting for .?Ada/)
      .waitFor();
    await button(page, "Menu").click();
    expect(await page.locator("body").textContent()).not.toMatch(/Lockbox|Pass to|Resign/);
    expect(page.received.filter((frame) => frame.includes("lockbox"))).toEqual([]);
    await page.close();
  });

  test("a half-typed message outlasts a look at the log, and the players' words follow play", async () => {
    const match = await plant(rig.server, AT_START);
    const page = await rig.sit(match, 1, PHONE);
    await button(page, "Chat").tap();
    await page.getByLabel("Message").fill("half a th");
    await button(page, "Players").tap();
    await match.act(0, ["draw-card"]);
    await page.locator(".side").getByRole("img", { name: "1 attack card" }).getByText("Cards").waitFor();
    await button(page, "Chat").tap();
    expect(await page.getByLabel("Message").inputValue()).toBe("half a th");
  });

  test("a match that ends during Look back is replayed to its end", async () => {
    const { match: setup, actions } = script(chillon, 2, { tries: 1 });
    const match = await plant(rig.server, { ...setup, actions: actions.slice(0, 3) });
    const page = await rig.sit(match, 1);
    await button(page, "Menu").click();
    await button(page, "Look back").click();
    const position = page.getByLabel("Position", { exact: true });
    const steps = Number(await position.getAttribute("max"));
    await match.ok(0, "POST", "/resign", {});
    await expect.poll(() => position.getAttribute("max")).toBe(String(steps + 1));
    expect(await position.inputValue()).toBe("0");
  });

  test("two nameless spectators are told apart, and muting one leaves the other", async () => {
    const match = await plant(rig.server, AT_START);
    const page = await rig.sit(match, null);
    await button(page, "Chat").click();
    await page.getByLabel("Message").fill("mine");
    await button(page, "Send").click();
    await page.getByText("mine").waitFor();
    await match.ok(null, "POST", "/chat", { text: "spam", channel: "gallery", name: "Guest", sender: "another" });
    await button(page, /^Mute .?Guest 2/).click();
    expect(await page.locator(".chat li bdi").allTextContents()).toEqual(["Guest 1", "mine"]);
  });

  test("a hint shows that it is thinking, and then gives its reason", async () => {
    const page = await rig.sit(await plant(rig.server, { game: library.find("storm"), seats: 1, hints: true }), 0);
    await play(page, ["roll"]);
    const thinking = page.evaluate(
      () =>
        new Promise((seen) => {
          const bar = document.querySelector(".bar");
          new MutationObserver(() => bar.textContent.includes("Thinking of a hint") && seen(true)).observe(bar, {
            subtree: true,
            childList: true,
            characterData: true,
          });
        }),
    );
    await button(page, "Hint").click();
    await thinking;
    await page
      .locator(".asked")
      .getByText(/^Hint: Go to .+ better chance of winning\.$/)
      .waitFor();
  });

  test("a preset says how long it takes, and sets the options", async () => {
    const page = await rig.open("/g/haldo", PHONE);
    const { options, minutes } = library.find("haldo").presets.find(({ id }) => id === "gentle");
    await button(page, `Gentle about ${minutes} minutes`).tap();
    await screenshot(page, "presets-phone");
    await button(page, "Create the table").tap();
    await page.waitForURL("**/m/*");
    const { settings } = (await rig.server.call("GET", `/api/matches/${page.url().split("/").at(-1)}`)).body;
    expect(settings.options).toMatchObject(options);
  });

  test("the dice check out after a change of seats, a second device is told of the rematch, and the loss is listed", async () => {
    const match = await createMatch(rig.server, { game: "chillon", seats: ["human", "human"] }, { seated: false });
    const page = await rig.open(`/m/${match.id}`);
    await button(page, "Sit here").first().click();
    await button(page, "Move here").click();
    await page.getByText("Seat 2 · You").waitFor();
    await match.ok(null, "POST", "/seats/0", { name: "Ada" });
    await button(page, "Menu").click();
    await button(page, "Move to another device").click();
    const second = await rig.open(await page.getByLabel("Private link").inputValue());
    await button(page, "Resign").click();
    await button(page, "Yes").click();
    await button(page, "Check the dice").click();
    await page.getByText("The dice check out").waitFor();
    await button(page, "Rematch").click();
    await page.getByText("Seat 2 · You").waitFor();
    rig.tolerateNetwork = true;
    await button(second, "Join the rematch").click();
    await second.getByRole("alert").getByText("Your seat in the rematch is taken").waitFor();
    await page.getByRole("link", { name: "Postern home" }).click();
    await page.getByRole("region", { name: "Your matches" }).getByText("Resigned").waitFor();
  });

  test("a replaced player keeps their name in the log, and their home page does not call them to move", async () => {
    const match = await plant(rig.server, { ...AT_START, botPaceMs: 60_000 });
    const page = await rig.sit(match, 0);
    await page.goto("about:blank");
    await match.act(0, ["walk", "10,2"]);
    await match.ok(0, "POST", "/leave", {});
    await match.ok(1, "POST", "/seats/0/votes", { remedy: "newcomer" });
    const [{ code }] = (await match.snapshot(1)).invitations;
    await match.ok(null, "POST", "/seats/0", { name: "Eve", invitation: code });
    rig.tolerateNetwork = true;
    await page.goto(rig.server.url);
    await page.getByRole("heading", { name: "Open tables" }).waitFor();
    expect(await page.getByText("Your turn").count()).toBe(0);
    await page.goto(`${rig.server.url}/m/${match.id}`);
    await page
      .locator(".log")
      .getByText(/Eve.? sits down/)
      .waitFor();
    expect(await page.locator(".log").textContent()).toMatch(/Ada.? walks/);
  });

  test("a long match's log can be read whole, and a position keeps its step and view through a link and a reload", async () => {
    const { match: setup, actions } = script(chillon, 4, { tries: 6, wanted: ({ told }) => told.length > 700 });
    const match = await plant(rig.server, { ...setup, actions: actions.slice(0, -1), botPaceMs: 60_000 });
    const { seat, action } = actions.at(-1);
    await match.ok((seat + 1) % 4, "POST", "/leave", {});
    await match.act(seat, action);
    const page = await rig.sit(match, null);
    await button(page.getByRole("dialog"), "Close").click();
    expect(await page.locator(".log li").last().textContent()).toMatch(/The match is over: .+ wins/);
    await button(page, "Show the whole match").click();
    await page.locator(".log").getByText("The match begins").waitFor();

    rig.tolerateNetwork = true;
    await page.goto(`${rig.server.url}/m/${match.id}.?step=0&view=2&fbclid=x`);
    await button(page, "Step forward").click();
    expect(await page.getByText("A bot stands in").count()).toBe(0);
    await page.waitForURL(/\?step=1&view=2$/);
    await page.reload();
    await expect.poll(() => page.getByLabel("Position", { exact: true }).inputValue()).toBe("1");
    expect(await page.getByLabel("View").inputValue()).toBe("2");
  });

  test("on a phone, a turn opens with what changed since the last, until the player acts", async () => {
    const match = await plant(rig.server, AT_START);
    const page = await rig.sit(match, 0, PHONE);
    const recap = page.getByRole("region", { name: "Since your last turn" });
    for (const seat of [0, 1]) {
      for (let step = 0; (await match.snapshot()).due.includes(seat); step++)
        await match.act(seat, ["walk", step % 2 ? "10,1" : "10,2"]);
    }
    await recap
      .getByText(/Ben.? walks/)
      .first()
      .waitFor();
    expect(await recap.textContent()).not.toMatch(/Ada.? walks/);
    await play(page, ["draw-card"], { hand: "touch" });
    await recap.waitFor({ state: "detached" });
  });

  test("in Manor the bar names whose chaos it is, a rival's actions are his, and keys are those held", async () => {
    const game = house("/./.rX", "C3 B3").hand(0, "key key").hand(1, "hex");
    game.state.players[0].tally.rituals = 1;
    const match = await plant(rig.server, {
      game: manor,
      seats: 2,
      arrange: () => game.state,
      clock: { kind: "days", days: 1 },
    });
    const [ada, ben] = [await rig.sit(match, 0, { reducedMotion: "no-preference" }), await rig.sit(match, 1)];
    await ada.getByRole("img", { name: "2 keys in your hand" }).waitFor();
    expect(await ben.getByRole("img", { name: /keys? in/ }).count()).toBe(0);
    await match.act(0, ["escape"]);
    await ben
      .locator(".bar")
      .getByText(/Ada.?: 3 actions/)
      .waitFor();
    await match.act(1, ["play", "hex", "0"]);
    if ((await match.snapshot()).due.includes(1)) await match.act(1, ["pass"]);
    await match.act(0, ["search"]);
    const duringChaos = () =>
      document.querySelector(".log").textContent.includes("Chaos:") && document.querySelector(".whose").textContent;
    expect(await (await ada.waitForFunction(duringChaos)).jsonValue()).toMatch(/Waiting for .?Ben/);
  });
});
