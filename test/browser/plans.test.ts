import { expect, test } from "vitest";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { chillon } from "../../server/games/chillon/index.ts";
import { colditz } from "../../server/games/colditz/index.ts";
import { browserRig, describeInBrowser, DESKTOP, expectTidy, PHONE, screenshot } from "../kit/browser.ts";
import { marksOn, onBoard, pictureOf, planTab, rightDrag } from "../kit/drawing.ts";
import { plant } from "../kit/matches.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });

describeInBrowser("plotting and sharing", () => {
  const rig = browserRig();
  const midMatch = (game, seats, count) =>
    plant(rig.server, {
      game,
      seats,
      seed: 2,
      actions: new SelfPlay(game, Array(seats).fill("normal"), 2).playOut(count).actions,
    });

  test("Allies draw for each other by mouse and by touch, keep notes, and the German sees none of it", async () => {
    const match = await midMatch(colditz, 3, 70);
    const [ada, ben, german] = [
      await rig.sit(match, 1, DESKTOP),
      await rig.sit(match, 2, PHONE),
      await rig.sit(match, 0),
    ];
    await rightDrag(ada, [0.45, 0.45], [0.45, 0.45]);
    await planTab(ada).click();
    await ada.getByLabel("My marks are for").selectOption({ label: "The Allies" });
    await rightDrag(ada, [0.48, 0.4], [0.47, 0.12]);
    await planTab(ben).tap();
    await expect.poll(() => marksOn(ben)).toEqual([expect.stringMatching(/^An arrow from .*Ben.*The Allies/)]);

    await ben.getByLabel("My marks are for").selectOption({ label: "The Allies" });
    const [from, to] = [await onBoard(ben, 0.5, 0.5), await onBoard(ben, 0.62, 0.36)];
    const [touch, unpressed] = [await ben.context().newCDPSession(ben), await pictureOf(ben)];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await expect.poll(async () => (await pictureOf(ben)) === unpressed).toBe(false);
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await button(ben, "Draw").tap();
    for (const twice of [to, to]) await ben.touchscreen.tap(twice.x, twice.y);
    await expect
      .poll(async () => (await marksOn(ada)).map((text) => text.slice(0, 5)).sort())
      .toEqual(["A pin", "A pin", "An ar", "An ar"]);
    await expectTidy(ben, "plan-phone");

    await ada.getByLabel("Notes").fill("<b>Chapel</b> first");
    await ada.getByText("yours alone").waitFor();
    await ada.reload();
    await planTab(ada).click();
    await expect
      .poll(async () => [await ada.getByLabel("Notes").inputValue(), (await marksOn(ada)).length])
      .toEqual(["<b>Chapel</b> first", 4]);
    await button(ada, "Ruler").click();
    for (const [across, down] of [
      [0.48, 0.42],
      [0.55, 0.08],
    ])
      await ada.mouse.click(...Object.values(await onBoard(ada, across, down)));
    await ada.getByText(/^\d+ steps, .*guard/).waitFor();
    await ada.getByText("4 marks on the board").click();
    await expectTidy(ada, "plan-desktop");
    await button(ada, "Clear mine").click();
    await expect.poll(async () => (await marksOn(ben)).length).toBe(2);

    await planTab(german).click();
    await german.getByText("yours alone").waitFor();
    expect([await marksOn(german), await german.getByLabel("My marks are for").locator("option").count()]).toEqual([
      [],
      2,
    ]);
  });

  test("a note that could not be saved is sent once the server is back, whichever tab is open", async () => {
    const match = await midMatch(chillon, 2, 40);
    const page = await rig.sit(match, 0, DESKTOP);
    const warns = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await planTab(page).click();
    await page.getByLabel("Notes").click();
    rig.tolerateNetwork = true;
    await page.route("**/notes", (route) => route.abort());
    await page.getByLabel("Notes").fill("Ben has the pick");
    await page.locator(".notes").getByText("cannot be reached").waitFor();
    await page.locator('[data-tab="log"]').click();
    expect(await warns()).toBe(true);
    await rig.server.restart();
    await page.unrouteAll();
    await expect.poll(async () => (await match.ok(0, "GET", "/notes")).text).toBe("Ben has the pick");
    await expect.poll(warns).toBe(false);
  });

  test("a stroke that is made before the stored marks have arrived is added to them", async () => {
    const match = await midMatch(chillon, 2, 40);
    const page = await rig.sit(match, 0, DESKTOP);
    const stored = async () => (await match.ok(0, "GET", "/marks")).marks;
    await rightDrag(page, [0.45, 0.45], [0.45, 0.45]);
    await expect.poll(stored).toHaveLength(1);

    await page.addInitScript(() => {
      const { send } = WebSocket.prototype;
      const released = new Promise((release) => (globalThis.release = release));
      WebSocket.prototype.send = function (bytes) {
        if (!new TextDecoder().decode(bytes).includes("marks")) return send.call(this, bytes);
        const copy = bytes.slice();
        globalThis.isHeld = true;
        void released.then(() => send.call(this, copy));
      };
    });
    await page.reload();
    await page.locator(".table .camera").waitFor();
    await page.waitForFunction(() => globalThis.isHeld);
    await rightDrag(page, [0.55, 0.55], [0.55, 0.55]);
    await page.evaluate(() => globalThis.release());
    await expect.poll(stored).toHaveLength(2);
  });

  test("the keyboard measures and draws, and a tool in hand plays nothing", async () => {
    const match = await midMatch(chillon, 2, 40);
    const { due, seq } = await match.snapshot();
    const page = await rig.sit(match, due[0], DESKTOP);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const take = async (tool) => {
      await page.keyboard.press("Tab");
      await button(page, tool).press("Enter");
      await page.locator(".cursor button:focus").waitFor();
    };
    await planTab(page).press("Enter");
    await take("Ruler");
    await press("Enter");
    await page.getByText(/^To the Key: .* To the Exit: /).waitFor();
    await screenshot(page, "ruler-chillon");
    await press("Escape", "Escape");
    await take("Draw");
    await press("Enter", "ArrowUp", "ArrowUp", "Enter");
    await expect
      .poll(async () => (await match.ok(due[0], "GET", "/marks")).marks)
      .toMatchObject([{ channel: "self", to: expect.any(String) }]);
    expect([await page.locator(".targets [data-offer]").count(), (await match.snapshot()).seq]).toEqual([0, seq]);
  });

  test("a picture and a clip are made in the browser, and a player's picture is a spectator's", async () => {
    const match = await midMatch(chillon, 2, 40);
    const [seat] = (await match.snapshot()).due;
    await match.ok(seat, "PUT", "/marks", { channel: "self", marks: [{ from: "square 10,1" }] });
    async function make(page, label, ending) {
      await button(page, label).click();
      const save = page.locator(`a[download$="${ending}"]`);
      await save.waitFor({ timeout: 180_000 });
      const [download] = await Promise.all([page.waitForEvent("download"), save.click()]);
      return Buffer.concat(await (await download.createReadStream()).toArray());
    }
    const pictures = [];
    let page;
    for (const viewer of [null, seat]) {
      page = await rig.sit(match, viewer, PHONE);
      await button(page, "Menu").click();
      await button(page, "Share").click();
      pictures.push(await make(page, "Make a picture", ".jpg"));
    }
    expect([pictures[0].length > 50_000, pictures[0].equals(pictures[1])]).toEqual([true, true]);
    await expectTidy(page, "share-phone");

    const clip = await make(page, "Make a clip", ".gif");
    const frames = await page.evaluate(async (data) => {
      const bytes = Uint8Array.from(atob(data), (each) => each.charCodeAt(0));
      const decoder = new ImageDecoder({ type: "image/gif", data: bytes });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      return decoder.tracks.selectedTrack.frameCount;
    }, clip.toString("base64"));
    expect([frames > 5, clip.length < 4e6]).toEqual([true, true]);
  });
});
