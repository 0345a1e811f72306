import { Packr } from "msgpackr";
import { expect, test } from "vitest";
import { colditz } from "../../server/games/colditz/index.ts";
import { circle, circleAt, TARGETS } from "../../shared/games/colditz/board.ts";
import { OPPORTUNITY } from "../../shared/games/colditz/cards.ts";
import { rowOf } from "../../shared/protocol/detail-rows.ts";
import { castle } from "../games/colditz/castle.ts";
import { browserRig, describeInBrowser, PHONE, play, screenshot } from "../kit/browser.ts";
import { plant } from "../kit/matches.ts";

const WOODS = TARGETS.find((id) => circle(id).area === "woods");
/** The answer to a page's own ping is one byte. */
const frames = (page) => page.received.filter((frame) => frame.length > 1);

/** Ben is at the Dentist's window with the pips for the whole run, and has another man out on a post. */
function eveOfEscape() {
  const game = castle().turn(1, 21).put({ p0: "20,7", p1: "11,26", p7: "14,15", g0: "17,4", g1: "21,19" });
  return game
    .give(1, "kit", "rope", "rope", "hideaway", "diversion")
    .give(2, "cutters", "errand-south")
    .give(0, "search-east", "shakedown").state;
}

/** All that a page is sent about the match, by socket and by HTTP. */
function tap(page) {
  const bodies = [];
  page.on("requestfinished", (request) => {
    if (request.url().includes("/api/")) bodies.push(request.response().then((response) => response.text()));
  });
  return async () => [...page.received.map(String), ...(await Promise.all(bodies))].join("\n");
}

/** Every Ally may ask for any card of the deck. This takes out that whole list: as offers, as JSON, and with its names. */
function withoutWishList(bytes) {
  const cards = Object.keys(OPPORTUNITY);
  const packr = new Packr({ useRecords: false });
  const state = eveOfEscape();
  const named = (card) => [card, rowOf(colditz.describe(state, 1, ["draft", "want", card]))];
  return [
    cards.map((card) => `${card};`).join(""),
    cards.map((card) => `"${card}":{}`).join(),
    String(Buffer.concat(cards.flatMap(named).map((value) => packr.pack(value)))),
  ].reduce((rest, list) => rest.replaceAll(list, ""), bytes);
}

describeInBrowser("Escape from Colditz", () => {
  const rig = browserRig();

  test("COL-101 a German, two Allies and a spectator see only their share of a trade, an escape and an arrest", async () => {
    const match = await plant(rig.server, { game: colditz, seats: 3, seed: "browser", arrange: eveOfEscape });
    const viewers = [0, 1, 2, null];
    const pages = await Promise.all(viewers.map(() => rig.open("about:blank")));
    const [german, ben, cleo, spectator] = pages;
    const taps = pages.map(tap);
    for (const [index, page] of pages.entries()) {
      const seat = viewers[index];
      await page.goto(`${rig.server.url}/m/${match.id}${seat === null ? "" : `#seat=${seat}.${match.tokens[seat]}`}`);
      await page.locator(".table .camera").waitFor({ state: "attached" });
    }
    const logs = (page, words) => page.locator(".side-body").getByText(words).first().waitFor();
    const tab = (page, name) => page.locator(".tabs").getByRole("button", { name }).click();
    const outsiders = async () => ({
      frames: [german, spectator].map((page) => frames(page).length),
      seq: [(await match.snapshot(0)).seq, (await match.snapshot(null)).seq],
    });
    await german.getByText("1 watching").waitFor();
    const before = await outsiders();

    await tab(cleo, "Chat");
    await cleo.getByLabel("Message").fill("tonight, the dentist");
    await cleo.keyboard.press("Enter");
    await tab(ben, "Chat");
    await logs(ben, "tonight, the dentist");
    for (const ally of [ben, cleo]) await tab(ally, "Trade");
    await cleo.getByLabel("Let Allies count my prisoners").click();
    await logs(ben, "You may count the prisoners of");
    await play(cleo, ["draft", "give", "cutters"]);
    await cleo.getByLabel("Add a card").selectOption("car");
    await cleo.getByRole("button", { name: "Staff Car" }).waitFor();
    await play(cleo, ["offer", "1"]);
    await play(ben, ["decline", "2:cutters:car"]);
    await play(ben, ["draft", "give", "hideaway"]);
    await ben.getByLabel("Add a card").selectOption("cutters");
    await ben.locator(".colditz-trade").getByRole("button", { name: "Wire Cutters" }).waitFor();
    await screenshot(ben, "colditz-draft");
    await play(ben, ["offer", "2"]);
    await cleo.locator(".colditz-incoming").waitFor();
    await screenshot(cleo, "colditz-offer");
    expect(await outsiders()).toEqual(before);

    await play(cleo, ["accept", "1:hideaway:cutters"]);
    await logs(german, /trades with .*Wire Cutters/);
    await play(ben, ["move", "p0", String(WOODS)]);
    await logs(spectator, /uses 2 Ropes/);
    await logs(spectator, /escapes: Woods/);
    await play(ben, ["discard", "diversion"]);
    await play(ben, ["end"]);
    for (const action of ["throw", "end"]) await play(cleo, [action]);
    await play(german, ["throw"]);
    await play(german, ["post", String(circleAt("11,26"))]);
    await play(german, ["discard", "search-east"]);
    for (const page of [ben, cleo]) await tab(page, "Log");
    for (const page of pages) await logs(page, /is arrested \(Lower Terrace\)/);
    await Promise.all([ben, cleo, spectator].map((page) => logs(page, /Ada.? discards a card/)));

    const bytes = (await Promise.all(taps.map((all) => all()))).map(withoutWishList);
    const whoGot = (word) => viewers.filter((_, index) => bytes[index].includes(word));
    expect({
      keptSecurity: whoGot("shakedown"),
      discardedSecurity: whoGot("search-east"),
      discardedOpportunity: whoGot("diversion"),
      keptOpportunity: whoGot("errand-south"),
      tradedOpportunity: whoGot("hideaway"),
      offerToBen: whoGot("2:cutters:car"),
      offerToCleo: whoGot("1:hideaway:cutters"),
      refusals: whoGot("declined"),
      permission: whoGot("permitted"),
      alliesChat: whoGot("the dentist"),
      trade: whoGot("traded"),
      arrest: whoGot("arrested"),
      decks: whoGot("Deck"),
    }).toEqual({
      keptSecurity: [0],
      discardedSecurity: [0],
      discardedOpportunity: [1],
      keptOpportunity: [2],
      tradedOpportunity: [1, 2],
      offerToBen: [1],
      offerToCleo: [2],
      refusals: [1, 2],
      permission: [1, 2],
      alliesChat: [1, 2],
      trade: viewers,
      arrest: viewers,
      decks: [],
    });
    expect(bytes.filter((each) => /"doOrDie":\d|doOrDie.{0,8}\[(null,)?\d/s.test(each))).toEqual([]);
  });

  test("on a phone, a bot's offer is in view and can be taken, and a Kit can be put into a trade", async () => {
    const arrange = () =>
      castle().turn(1, 5).give(1, "cutters", "cutters").give(2, "kit", "rope", "rope", "food-compass").state;
    const match = await plant(rig.server, { game: colditz, seats: ["human", "human", "bot:normal"], arrange });
    const page = await rig.sit(match, 1, PHONE);
    await match.act(1, ["end"]);
    await page.getByText(/offers you Kit Parts: Food and Compass, for Wire Cutters/).waitFor();
    await screenshot(page, "colditz-offer-phone");
    await page.locator(".colditz-incoming").getByRole("button", { name: "Accept" }).tap();
    await page.locator(".colditz-incoming").waitFor({ state: "detached" });
    await page.getByRole("button", { name: "Trade" }).tap();
    await page.getByLabel("Add a card").selectOption("kit");
    await page.locator(".colditz-trade").getByRole("button", { name: "Escape Kit" }).waitFor();
    await screenshot(page, "colditz-trade-phone");
    expect((await match.snapshot(1)).view.secret.draft).toEqual({ give: [], want: ["kit"] });
  });

  test("on a phone, a route says what it needs, the guards give chase, and the camera follows", async () => {
    const arrange = () =>
      castle(2).turn(1, 9).give(1, "kit", "rope", "rope", "cutters").put({ p0: "20,7", g0: "27,4" }).state;
    const match = await plant(rig.server, { game: colditz, seats: ["bot:normal", "human"], seed: "chase", arrange });
    const page = await rig.sit(match, 1, { ...PHONE, reducedMotion: "no-preference" });
    const beyond = String(circleAt("26,2") + 1);
    const camera = () => page.locator(".targets").evaluate((layer) => layer.style.transform);
    const views = new Set();
    async function onPress(element) {
      views.add(await camera());
      if ((await element.getAttribute("data-confirm")) === null) return;
      await page.getByText(/Go to Woods 2, 9 pips, using 2 Ropes .* and 1 Wire Cutters/).waitFor();
      await screenshot(page, "colditz-route-phone");
    }
    await play(page, ["move", "p0", beyond], { hand: "touch", onPress });
    await play(page, ["end"], { hand: "touch" });
    await page.getByRole("button", { name: "Log" }).tap();
    await page
      .locator(".side-body")
      .getByText(/A guard follows the trail of/)
      .first()
      .waitFor();
    await page
      .locator(".side-body")
      .getByText(/is arrested \(Woods\)/)
      .waitFor();
    expect(views.size).toBeGreaterThan(1);
  });
});
