import { expect, test } from "vitest";
import { chillon } from "../../server/games/chillon/index.ts";
import { browserRig, describeInBrowser, play } from "../kit/browser.ts";
import { plant } from "../kit/matches.ts";
import { script } from "../kit/players.ts";
import { badNetwork } from "../kit/proxy.ts";
import { metric } from "../kit/server.ts";

describeInBrowser("a bad network", () => {
  const rig = browserRig();

  async function seated(
    description = { game: chillon, seats: 2, arrange: (state) => void Object.assign(state.turn, { seat: 0, ap: 6 }) },
  ) {
    rig.tolerateNetwork = true;
    const [match, network] = [await plant(rig.server, description), await badNetwork(rig.server)];
    const page = await rig.open(`${network.url}/m/${match.id}#seat=0.${match.tokens[0]}`);
    await page.locator(".camera").waitFor({ state: "attached" });
    const drawn = async () => (await match.events()).filter(({ type }) => type === "cardDrawn").length;
    return { match, network, page, drawn, button: page.getByRole("button", { name: "Draw a card" }) };
  }

  test.each([
    ["before", "up", 0],
    ["after", "down", 1],
  ])("an action whose link is cut just %s it arrives lands once", async (_when, direction, arrived) => {
    const { network, page, drawn, button } = await seated();
    await button.hover();
    await page.locator(".asked.detail").waitFor();
    network.deaf[direction] = true;
    await button.click();
    await page.getByText("Sending…").waitFor();
    await page.getByText("Offline").and(page.locator(".offline")).waitFor();
    expect(await drawn()).toBe(arrived);
    network.cut();
    await page.getByText("5 AP left").waitFor();
    await button.waitFor();
    expect([await drawn(), await page.locator(".dock .card").count()]).toEqual([1, 1]);
  });

  test("an action that the match has outrun meanwhile is withdrawn, and says so", async () => {
    const { match, network, page, drawn, button } = await seated();
    network.deaf = { up: true, down: true };
    await button.click();
    await match.act(0, ["walk", "10,2"]);
    network.cut();
    await page.getByText("The match has moved on.").waitFor();
    expect(await drawn()).toBe(0);
  });

  test.each([0, 500])("a double click under %i ms of lag acts once", async (lagMs) => {
    const { network, page, drawn, button } = await seated();
    network.lagMs = lagMs;
    await button.dblclick({ delay: 60 });
    await page.getByText("5 AP left").waitFor();
    // Whatever else the page has sent arrives before this does, since it goes by the same socket.
    await play(page, ["walk", "10,2"]);
    expect(await drawn()).toBe(1);
  });

  test("a phone that has slept catches up", { timeout: 600_000 }, async () => {
    const { match: setup, actions } = script(chillon, 2, { tries: 1 });
    const { match, network, page } = await seated(setup);
    const device = await page.context().newCDPSession(page);
    await device.send("Page.setWebLifecycleState", { state: "frozen" });
    network.deaf = { up: true, down: true };
    for (const { seat, action } of actions.slice(0, 30)) await match.act(seat, action);
    // The phone sleeps until the server has given its socket up.
    await expect.poll(() => metric(rig.server, "postern_sockets"), { timeout: 60_000, interval: 250 }).toBe(0);
    network.cut();
    await device.send("Page.setWebLifecycleState", { state: "active" });
    await page.locator(`.table[data-seq="${(await match.snapshot(0)).seq}"]`).waitFor();
    const turns = (await match.events(0)).filter(({ type }) => type === "turnBegan");
    expect(await page.locator(".log .heading", { hasText: "Round" }).count()).toBe(turns.length);
  });
});
