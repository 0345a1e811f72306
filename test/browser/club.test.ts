import { expect, test } from "vitest";
import { browserRig, describeInBrowser, DESKTOP, expectTidy, PHONE, screenshot } from "../kit/browser.ts";
import { addMember, signedIn } from "../kit/members.ts";

const button = (page, name) => page.getByRole("button", { name });
const link = (page, name) => page.getByRole("link", { name });
const region = (page, name) => page.getByRole("region", { name });

async function resign(page) {
  await button(page, "Menu").click();
  await button(page, "Resign").click();
  await button(page, "Yes").click();
}

describeInBrowser("finding opponents, ratings and a club night", () => {
  const rig = browserRig();

  test("a guest who looks for opponents shows on another's home page, who joins with one tap", async () => {
    const [ada, ben] = [await rig.open("/"), await rig.open("/", PHONE)];
    await ada.getByLabel("Your name").fill("Ada");
    await ada.getByRole("article", { name: "Chaos Manor" }).getByRole("link").first().click();
    await link(ada, "Find opponents").click();
    await button(ada, "Find opponents").click();
    const seeks = region(ben, "Looking for opponents");
    await seeks.getByText("Ada").waitFor();
    expect((await seeks.boundingBox()).y).toBeLessThan(PHONE.viewport.height / 2);
    await expectTidy(ben, "hall-phone");
    await button(seeks, "Join").tap();
    for (const page of [ada, ben]) await page.locator(".player", { hasText: "You" }).waitFor();
    expect(ben.url()).toBe(ada.url());
  });

  test("a live seek ends with its page, and after a wait bots are offered", async () => {
    const seeks = async () => (await rig.server.call("GET", "/api/hall")).body.seeks.length;
    const page = await rig.open("/g/chillon/opponents", { fakeClock: true });
    await button(page, "Find opponents").click();
    await expect.poll(seeks).toBe(1);
    await page.reload();
    await expect.poll(seeks, { timeout: 20_000 }).toBe(0);
    await button(page, "Find opponents").click();
    await page.getByText("Keep this page open").waitFor();
    await expect.poll(async () => (await page.clock.fastForward(5000), button(page, "with bots").count())).toBe(1);
    await button(page, "with bots").click();
    await page.locator(".player", { hasText: "bot" }).waitFor();
  });

  test("a seek by days outlasts its page, and can be stopped later", async () => {
    const page = await rig.open("/g/haldo/opponents");
    await page.getByLabel("Clock").selectOption({ label: "3 days a turn" });
    await button(page, "Find opponents").click();
    await page.getByText("You can close this page").waitFor();
    await page.goto(rig.server.url);
    await link(page, "Your search").click();
    // The page's waiting request learns that the seek is gone.
    rig.tolerateNetwork = true;
    await button(page, "Stop looking").click();
    await expect.poll(async () => (await rig.server.call("GET", "/api/hall")).body.seeks).toEqual([]);
  });

  test("a rated challenge with a time bank is accepted, and its result reaches the end screen, the profile and the leaderboard", async () => {
    const [cleo, dov] = [await signedIn(rig, "Cleo"), await signedIn(rig, "Dov", PHONE)];
    await cleo.goto(`${rig.server.url}/p/Dov`);
    await button(cleo, "Challenge").click();
    await cleo.getByLabel("Clock").selectOption({ label: "10 minutes in all, plus 10 seconds a turn" });
    await cleo.getByLabel("Rated").check();
    await button(cleo, "Send the challenge").click();
    await button(region(dov, "Challenges"), "Accept").tap();
    await expect.poll(() => dov.locator(".player .clock").count()).toBe(2);
    await resign(cleo);
    await dov
      .getByRole("dialog")
      .getByText(/\d+ \(\+\d+\)/)
      .waitFor();
    await screenshot(dov, "rated-end-phone");
    await dov.goto(`${rig.server.url}/p/Dov`);
    await region(dov, "Head to head").getByText("Cleo").waitFor();
    await dov.locator(".graph svg").waitFor();
    await expectTidy(dov, "profile-phone");
    await region(dov, "Results").getByRole("link").tap();
    await expect.poll(() => dov.locator("tbody th").allTextContents()).toEqual(["1. Dov", "2. Cleo"]);
    await expectTidy(dov, "leaderboard-phone");
  });

  test("Next leads from a table that waits for others to one that waits for the player", async () => {
    const page = await signedIn(rig, "Finn");
    const { api } = page.member;
    const [waiting, solo] = [
      await api.create({ game: "chillon", seats: ["human", "human"] }),
      await api.create({ game: "storm", seats: ["human"] }),
    ];
    await api.sit(solo.id, 0);
    const seat = await api.sit(waiting.id, 0);
    await rig.server.call("POST", `/api/matches/${waiting.id}/seats/1`, { body: { name: "Guest" } });
    for (let step = 0, now; (now = await seat.snapshot()).prompt?.due; step++)
      await seat.act(now.prompt.id, ["walk", step % 2 ? "10,1" : "10,2"]);
    await page.goto(`${rig.server.url}/m/${waiting.id}`);
    await link(page, "Next").click();
    await button(page, "Roll to move").waitFor();
  });

  test("a small Swiss is run from a projector and a German phone, to its standings", async () => {
    const olga = await signedIn(rig, "Olga", DESKTOP);
    const phone = await signedIn(rig, "Uwe", { ...PHONE, locale: "de" });
    await link(olga, "Tournaments").click();
    await olga.getByLabel("Title").fill("Friday night");
    await olga.getByLabel("Rounds").fill("2");
    await expectTidy(olga, "tournaments");
    await button(olga, "Create the tournament").click();
    await button(olga, "Join the tournament").click();
    const address = await olga.getByLabel("Link to join").inputValue();
    const id = address.split("/").at(-1);
    await phone.goto(address);
    await button(phone, "Am Turnier teilnehmen").tap();
    const programs = await Promise.all(["=Vera", "Ωμέγα"].map((name) => addMember(rig.server, name)));
    for (const { api } of programs) await api.call("enter", { id });
    await region(olga, "4 entrants").waitFor();
    await olga.getByLabel("Announcement").fill("Pizza at eight");
    await button(olga, "Tell the entrants").click();
    await phone.getByText("Pizza at eight").waitFor();
    await button(olga, "Start now").click();
    await button(olga, "Yes").click();

    const members = [olga.member, phone.member, ...programs];
    for (const round of [1, 2]) {
      await link(phone, `Zu deinem Tisch, Runde ${round}`).waitFor();
      if (round === 2)
        await Promise.all([expectTidy(olga, "tournament-desktop"), expectTidy(phone, "tournament-phone")]);
      await link(phone, `Zu deinem Tisch, Runde ${round}`).tap();
      await phone
        .locator(".player", { hasText: "Uwe" })
        .getByText("Du", { exact: true })
        .waitFor({ state: "attached" });
      const { rounds } = await olga.member.api.call("tournament", { id });
      for (const match of rounds[round - 1].matches) {
        const loser = members.find(({ name }) => name !== "Uwe" && match.players.includes(name));
        await loser.api.match(match.id).ask("resign", {});
      }
      await link(phone.getByRole("dialog"), "Zum Turnier").tap();
    }
    await olga.getByRole("heading", { name: "Finished" }).waitFor();
    expect(await olga.locator("tbody th").first().textContent()).toContain("1. Uwe");
    await button(olga, "Correct").first().click();
    await olga.getByRole("dialog").getByRole("checkbox").first().check();
    await button(olga, "Save").click();
    await phone.getByText("Korrigiert").waitFor();
    const [download] = await Promise.all([olga.waitForEvent("download"), link(olga, "spreadsheet").click()]);
    expect(download.suggestedFilename()).toMatch(/\.csv$/);
  });
});
