import { expect, test, vi } from "vitest";
import { LANGUAGES, loadCatalogue } from "../../client/app/catalogues.ts";
import { GAMES } from "../../client/games/index.ts";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { library } from "../../server/cli/library.ts";
import { ranked } from "../../shared/core/lists.ts";
import { nextWords } from "../../shared/core/offers.ts";
import { castle } from "../games/colditz/castle.ts";
import { house } from "../games/manor/builder.ts";
import { browserRig, describeInBrowser, DESKTOP, PHONE, screenshot } from "../kit/browser.ts";
import { expectInView, faultsIn } from "../kit/fit.ts";
import { aim, HANDS } from "../kit/hands.ts";
import { plant } from "../kit/matches.ts";

// PixiJS looks at the browser as it loads.
vi.stubGlobal("navigator", { userAgent: "" });

const LAPTOP = { width: 1280, height: 800 };

/** The moment of a match between bots at which the seat to move holds the most cards, and then has the most verbs. */
async function fullestHand(entry) {
  const [game, client] = [library.find(entry.id), await entry.load()];
  const seats = Math.min(4, game.seats.max);
  const play = new SelfPlay(game, Array(seats).fill("easy"), "fit");
  const moments = [];
  while (!play.run.outcome && play.actions.length < 400) {
    const [seat] = play.run.due;
    const cards = client.hand?.(play.run.view(seat).secret, game.rulesVersion).length ?? 0;
    const offers = play.run.offers(seat);
    moments.push({
      seat,
      count: play.actions.length,
      score: 100 * cards + nextWords(offers).length + JSON.stringify(offers).length / 1e5,
    });
    play.perform(play.nextInput());
  }
  const [{ seat, count }] = ranked(moments, ({ score }) => score);
  return [{ game, seats, seed: "fit", actions: play.actions.slice(0, count) }, seat];
}

function manorLastChance() {
  const game = house("/./.rX", "C3 B3 B3")
    .hand(0, "key key")
    .hand(1, "glass hiddenDoor floorPlan saltCircle spiritBoard hex");
  return [
    {
      game: library.find("manor"),
      seats: 3,
      arrange: () => game.act("escape").state,
      clock: { kind: "days", days: 1 },
    },
    1,
  ];
}

function colditzClaims() {
  const rooms = { p0: "14,9", p1: "21,9", p2: "24,8", p3: "27,13", p4: "27,10", p5: "28,10", p6: "20,8", p7: "20,9" };
  const { state } = castle(2).turn(1, 5).put(rooms).give(1, "hideaway", "diversion", "errand-south", "car");
  return [{ game: library.find("colditz"), seats: 2, arrange: () => state }, 1];
}

function manorGlass() {
  const game = house("s/rrr/..X//....s", "C2 E5 A1").hand(0, "glass hiddenDoor floorPlan saltCircle spiritBoard hex");
  return [{ game: library.find("manor"), seats: 3, arrange: () => game.act("play glass").act("search").state }, 0];
}

/** For each thing that a game asks at its fullest table, the moment at which it offers the most verbs. */
function eachPrompt(game) {
  const play = new SelfPlay(game, Array(game.seats.max).fill("easy"), "prompts");
  const moments = new Map();
  while (!play.run.outcome && play.actions.length < 600) {
    for (const seat of play.run.due) {
      const [{ key }, verbs] = [play.run.prompt(seat).phrase, nextWords(play.run.offers(seat)).length];
      if (verbs >= (moments.get(key)?.verbs ?? 0)) moments.set(key, { seat, verbs, actions: [...play.actions] });
    }
    play.perform(play.nextInput());
  }
  return moments;
}

const POSITIONS = [
  ...GAMES.map((entry) => [entry.id, () => fullestHand(entry)]),
  ["manor-last-chance", manorLastChance],
  ["manor-glass", manorGlass],
  ["colditz-claims", colditzClaims],
];

describeInBrowser("what can be played is in view", () => {
  const rig = browserRig();

  async function look(page, name) {
    await screenshot(page, `fit-${name}`);
    await expectInView(page, name);
    const { height } = await page.locator(".stage canvas").boundingBox();
    const screen = page.viewportSize();
    expect.soft(height / screen.height, name).toBeGreaterThanOrEqual(screen.width === PHONE.viewport.width ? 0.5 : 0.3);
  }

  test.each(POSITIONS)("%s, at 390×844, 1440×900, 1280×800 and 960×720", async (name, position) => {
    const [setup, seat] = await position();
    const match = await plant(rig.server, setup);
    // German has the longer words.
    const phone = await rig.sit(match, seat, { ...PHONE, locale: "de" });
    await phone.locator(".bar[data-prompt]").waitFor();
    await look(phone, `${name}-phone`);
    for (const card of await phone.locator(".hand [data-offer]").all()) {
      await card.tap();
      const picked = phone.locator('.hand [aria-pressed="true"]');
      expect((await picked.locator(".card-words > span").boundingBox()).width).toBeGreaterThan(30);
      await look(phone, `${name}-phone-picked`);
      await picked.tap();
    }
    await phone.close();
    const desktop = await rig.sit(match, seat, DESKTOP);
    await look(desktop, `${name}-desktop`);
    await desktop.setViewportSize(LAPTOP);
    await look(desktop, `${name}-laptop`);
    await desktop.setViewportSize({ width: 960, height: 720 });
    await look(desktop, `${name}-narrow`);
  });

  test.each(GAMES)("whatever $id asks, a phone's board has half the screen", async ({ id }) => {
    const game = library.find(id);
    const page = await rig.open("about:blank", { ...PHONE, locale: "de" });
    for (const [key, { seat, actions }] of eachPrompt(game)) {
      const clock = { kind: "days", days: 1 };
      const match = await plant(rig.server, { game, seats: game.seats.max, seed: "prompts", actions, clock });
      await page.goto(`${rig.server.url}/m/${match.id}#seat=${seat}.${match.tokens[seat]}`);
      await page.locator(".bar[data-prompt] ~ .board .camera").waitFor({ state: "attached" });
      await look(page, `${id}-${key}`);
    }
  });

  test("with an offer and the chat open, a phone shows half a screen of board, and Send", async () => {
    const { state } = castle()
      .turn(2, 5)
      .give(2, "rope", "food-compass")
      .give(1, "cutters")
      .offer(2, 1, ["rope", "food-compass"], ["cutters"]);
    const page = await rig.sit(
      await plant(rig.server, { game: library.find("colditz"), seats: 3, arrange: () => state }),
      1,
      PHONE,
    );
    await look(page, "colditz-offer");
    await page.getByRole("button", { name: "Chat" }).tap();
    await look(page, "colditz-offer-chat");
    expect(await page.getByRole("button", { name: "Send" }).evaluate(aim)).toMatchObject({ touches: "BUTTON" });
  });

  test("on a phone Colditz's posts can be aimed at, and a tip or a refusal keeps off the board", async () => {
    const arrange = () => castle().turn(0, 5).state;
    const page = await rig.sit(await plant(rig.server, { game: library.find("colditz"), seats: 3, arrange }), 0, PHONE);
    const posts = page.locator('.targets [data-offer^="post"]');
    await look(page, "colditz-posts");
    const widths = await posts.evaluateAll((all) => all.map((post) => post.getBoundingClientRect().width));
    expect(widths.length).toBeGreaterThan(5);
    expect(Math.min(...widths)).toBeGreaterThanOrEqual(23.9);
    await HANDS.touch(page, posts.first(), true);
    const [tip, board] = await Promise.all([".notices .tip", ".stage"].map((part) => page.locator(part).boundingBox()));
    await screenshot(page, "fit-colditz-tip");
    expect(tip.y + tip.height).toBeLessThanOrEqual(board.y);
  });

  test("on a phone held sideways, the review has most of the height", async () => {
    const game = library.find("storm");
    const { actions } = new SelfPlay(game, ["normal"], "test").playOut();
    const sideways = { ...PHONE, viewport: { width: 844, height: 390 } };
    const page = await rig.sit(await plant(rig.server, { game, seats: 1, actions }), 0, sideways);
    await page.getByRole("button", { name: "Was it luck?" }).tap();
    await page.locator(".review-graph").waitFor();
    await screenshot(page, "fit-review-sideways");
    expect((await page.locator(".review").boundingBox()).height).toBeGreaterThan(270);
  });

  test("the check finds a control that is covered, and one that has run off the screen", async () => {
    const page = await rig.sit(await plant(rig.server, { game: library.find("storm"), seats: 1 }), 0, PHONE);
    const roll = page.locator('[data-offer="roll"]');
    await roll.evaluate((button) => (button.style.translate = "380px 0"));
    expect(await faultsIn(page)).toEqual(["roll is off the screen"]);
    await roll.evaluate((button) => Object.assign(button.style, { translate: "", position: "relative", zIndex: -1 }));
    expect(await faultsIn(page)).toEqual([expect.stringMatching(/^roll is clipped, or covered/)]);
  });

  test.each(GAMES)("$id's How to play has its pictures, and fits one screen of a phone", async ({ id, load }) => {
    const sheet = await (await load()).howToPlay();
    const names = [sheet.pictures, sheet.signs].flatMap((list) => Object.keys(list(sheet.sample.table)));
    for (const words of await Promise.all(LANGUAGES.map((tag) => loadCatalogue(`${id}/messages/how-to-play`, tag))))
      expect(Object.keys(words).sort()).toEqual(["goal", ...names].sort());
    const page = await rig.open(`/g/${id}/rules`, { ...PHONE, locale: "de" });
    const section = page.locator('.how-to-play[aria-busy="false"]');
    await section.waitFor();
    await screenshot(page, `how-to-play-${id}`);
    const colours = await section
      .locator("canvas")
      .evaluateAll((pictures) =>
        pictures.map(
          (each) =>
            new Set(new Uint32Array(each.getContext("2d").getImageData(0, 0, each.width, each.height).data.buffer))
              .size,
        ),
      );
    expect(colours.length).toBeGreaterThanOrEqual(6);
    expect(Math.min(...colours)).toBeGreaterThan(2);
    const { y, height } = await section.boundingBox();
    expect(y + height).toBeLessThan(PHONE.viewport.height);
  });
});
