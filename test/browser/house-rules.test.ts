import { expect, test } from "vitest";
import { browserRig, describeInBrowser, DESKTOP, expectAccessible, PHONE, screenshot } from "../kit/browser.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const houseRules = (page) => page.getByRole("region", { name: "House rules" }).locator("strong").allTextContents();
const CHOSEN = ["More guards", "A Kit for each escaper"];

describeInBrowser("house rules", () => {
  const rig = browserRig();

  test("a set-up is saved and shared, and its house rules are shown to a friend before and after sitting", async () => {
    const host = await rig.open("/g/colditz", DESKTOP);
    await host.getByLabel("Players").selectOption({ label: "3" });
    expect(await host.getByLabel("A Kit for each escaper").isVisible()).toBe(false);
    await host.locator("summary", { hasText: "House rules" }).click();
    await host.getByLabel("A Kit for each escaper").check();
    await host.getByRole("combobox", { name: "Guards" }).selectOption({ label: "More guards" });
    await host.getByRole("button", { name: "Short" }).click();
    await host.getByText("Save or share this set-up").click();
    await host.getByLabel("Name of the set-up").fill("<b>Friday</b> & co");
    await host.getByLabel("Name of the set-up").press("Enter");
    await button(host, "Saved").waitFor();
    const link = await host.getByLabel("Link to this set-up").inputValue();
    await expectAccessible(host);
    await screenshot(host, "house-rules-set-up");

    await host.reload();
    await button(host, "<b>Friday</b> & co").click();
    await host.locator("summary", { hasText: CHOSEN.join(" · ") }).waitFor();

    const friend = await rig.open(link, PHONE);
    await friend.getByRole("heading", { name: "Set-up:" }).getByText("<b>Friday</b> & co").waitFor();
    expect(await houseRules(friend)).toEqual(CHOSEN);
    await screenshot(friend, "house-rules-link");
    await button(friend, "Create the table").tap();
    await host.goto(await friend.getByLabel("Invitation link").inputValue());
    await host.getByText("Round limit: 9").waitFor();
    expect(await houseRules(host)).toEqual(CHOSEN);
    await screenshot(host, "house-rules-lobby");
    await host.getByRole("link", { name: "Rules", exact: true }).click();
    await host.locator("article.prose").waitFor();
    expect(await houseRules(host)).toEqual(CHOSEN);

    await friend.getByRole("button", { name: "Start now" }).tap();
    await friend.locator(".house-banner", { hasText: CHOSEN.join(" · ") }).waitFor();
    await friend.locator(".camera").waitFor({ state: "attached" });
    await screenshot(friend, "house-rules-table");
    await friend.locator(".house-banner").getByRole("button", { name: "Close" }).tap();
    await button(friend, "House rules").tap();
    await expect.poll(() => houseRules(friend)).toEqual(CHOSEN);
    await screenshot(friend, "house-rules-dialog");
  });

  test("“Is it fair?” shows who wins and how long it takes, until the options change", async () => {
    rig.tolerateNetwork = true;
    const page = await rig.open("/g/storm?shortMoves=true&lastingKey=maybe", PHONE);
    await page.getByRole("alert").getByText("Part of this set-up").waitFor();
    await button(page, "Is it fair?").tap();
    const answer = page.getByRole("region", { name: "Is it fair?" });
    await answer.getByText(/^\d+ wins$/).waitFor();
    await answer.getByText(/usually lasts \d+ rounds/).waitFor();
    await expectAccessible(page);
    await screenshot(page, "house-rules-balance");
    await page.locator("summary", { hasText: "House rules" }).tap();
    await page.getByLabel("The Tower Key can be used again").tap();
    await button(page, "Is it fair?").waitFor();
  });
});
