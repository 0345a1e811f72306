import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { GAMES } from "../../client/games/index.ts";
import { library } from "../../server/cli/library.ts";
import { browserRig, describeInBrowser, PHONE, play } from "../kit/browser.ts";
import { plant } from "../kit/matches.ts";

/** 1 for spectrograms of the same shape, and 0 for two that share nothing. */
function likeness(a, b) {
  const dot = (x, y) => x.reduce((sum, value, index) => sum + value * y[index], 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

/** Notes each sound that is started through the speakers, and each loop. It runs in the page. */
function eavesdrop() {
  const { start } = AudioBufferSourceNode.prototype;
  window.started = [];
  AudioBufferSourceNode.prototype.start = function (...when) {
    if (this.context instanceof AudioContext) window.started.push(this);
    start.apply(this, when);
  };
}

describeInBrowser("sound", () => {
  const rig = browserRig();
  let hearing;
  beforeAll(async () => {
    const lib = { entry: "test/kit/hearing.ts", name: "hearing", formats: ["iife"] };
    const [{ output }] = await build({ configFile: false, logLevel: "silent", build: { write: false, lib } });
    hearing = output[0].code;
  });

  test.each(GAMES)("none of $id's sounds clips, all are evenly loud, and no two look alike", async ({ id, load }) => {
    const { sounds, ambience, echo } = await (await load()).soundtrack();
    const page = await rig.open("about:blank");
    await page.addScriptTag({ content: hearing });
    const heard = await page.evaluate((soundtrack) => window.hearing.hear(soundtrack), { sounds, ambience, echo });
    const all = Object.entries(heard.sounds);
    const peak = Math.max(heard.ambience.peak, ...all.map(([, sound]) => sound.peak));
    const levels = all.map(([, { decibels }]) => decibels);
    const spread = Math.max(...levels) - Math.min(...levels);
    const [closest] = all
      .flatMap(([name, a], index) =>
        all.slice(0, index).map(([other, b]) => ({ name, other, alike: likeness(a.spectrogram, b.spectrogram) })),
      )
      .sort((a, b) => b.alike - a.alike);
    console.log(
      `${id}: ${all.length} sounds, peak ${peak.toFixed(2)}, within ${spread.toFixed(1)} dB, closest ${JSON.stringify(closest)}`,
    );
    expect.soft(peak).toBeLessThan(0.9);
    expect.soft(Math.min(heard.ambience.decibels, ...levels)).toBeGreaterThan(-30);
    expect.soft(spread, all.map(([name, { decibels }]) => `${name} ${decibels.toFixed(1)}`).join()).toBeLessThan(6);
    expect.soft(closest.alike, `${closest.name} and ${closest.other}`).toBeLessThan(0.85);
  });

  test("sound is fetched after a gesture, follows play, stops at one tap, and keeps its settings", async () => {
    const arrange = (state) => void Object.assign(state.turn, { seat: 0, ap: 5 });
    const match = await plant(rig.server, { game: library.find("chillon"), seats: 2, arrange });
    const page = await rig.open("about:blank", PHONE);
    await page.addInitScript(eavesdrop);
    // The test's own scripts count as gestures.
    await page.addInitScript(() => Object.defineProperty(navigator, "userActivation", { value: {} }));
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await page.goto(`${rig.server.url}/m/${match.id}#seat=0.${match.tokens[0]}`);
    await page.locator(".targets button").first().waitFor();
    expect(fetched.filter((url) => /speaker|sounds/.test(url))).toEqual([]);

    const button = (name) => page.getByRole("button", { name });
    const count = () => page.evaluate(() => window.started.length);
    await button("Menu").tap();
    await expect.poll(count).toBe(1);
    await button("Close").tap();
    await play(page, ["draw-card"], { hand: "touch" });
    await expect.poll(count).toBe(2);
    await button("Turn the sound off").tap();
    await play(page, ["walk", "10,2"], { hand: "touch" });
    await button("Menu").tap();
    await page.getByLabel("Quiet background sounds").tap();
    await page.waitForFunction(() => window.started.at(-1).loop && window.started.at(-1).buffer);
    expect(await count()).toBe(3);

    await page.getByLabel("Volume").fill("0.25");
    await page.reload();
    await button("Menu").tap();
    expect(await page.getByLabel("Volume").inputValue()).toBe("0.25");
  });
});
