// The script time of each frame while the Colditz board is dragged and its pieces move.
import type { Browser, Page } from "playwright-core";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { colditz } from "../../server/games/colditz/index.ts";
import { launch } from "../../test/kit/browser.ts";
import { plant, type TestMatch } from "../../test/kit/matches.ts";
import { TestServer } from "../../test/kit/server.ts";
import { percentile } from "../figures.ts";

const SEATS = 6;
const SEED = "frames";
/** By then the guards are out and the prisoners have spread. */
const OPENING_ACTIONS = 150;
const WARM_UP_MS = 2000;
const ZOOM_STEPS = 2;
/** The trace events during which the page's script runs. They nest. */
const SCRIPT = ["FunctionCall", "RunMicrotasks", "EvaluateScript", "FireAnimationFrame", "TimerFire"];

/** `tts` and `tdur` are microseconds of the thread's own clock, which stands still while other programs have the CPU. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  tts?: number;
  tdur?: number;
}

/** All script from one frame's commit to the next, in milliseconds: input, messages, panels, tweens and drawing. */
function scriptPerFrame(trace: TraceEvent[]): number[] {
  const page = trace.find(({ name }) => name === "FireAnimationFrame");
  const events = trace
    .filter(({ pid, tid, tts }) => pid === page?.pid && tid === page.tid && tts !== undefined)
    .sort((a, b) => a.tts - b.tts);
  const frames: number[] = [];
  let [spent, countedTo, drew] = [0, 0, false];
  for (const { name, tts, tdur = 0 } of events) {
    if (SCRIPT.includes(name)) {
      spent += Math.max(0, tts + tdur - Math.max(tts, countedTo));
      countedTo = Math.max(countedTo, tts + tdur);
      drew ||= name === "FireAnimationFrame";
    } else if (name === "Commit" && drew) {
      frames.push(spent / 1000);
      [spent, drew] = [0, false];
    }
  }
  return frames;
}

/** Drags the board round in a circle, with the button held down throughout. */
async function pan(page: Page, until: number): Promise<void> {
  const { x, y, width, height } = await page.locator(".stage canvas").boundingBox();
  const moveTo = (angle: number): Promise<void> =>
    page.mouse.move(x + width / 2 + 200 * Math.cos(angle), y + height / 2 + 150 * Math.sin(angle));
  await moveTo(0);
  await page.mouse.down();
  for (let angle = 0; Date.now() < until; angle += 0.1) await moveTo(angle);
  await page.mouse.up();
}

/** Plays each action as soon as the page has shown the last, and takes it off the list. */
async function keepPlaying(page: Page, match: TestMatch, actions: SelfPlay["actions"], until: number): Promise<void> {
  while (Date.now() < until) {
    const next = actions.shift();
    if (!next) throw new Error("The match ended before the time was up");
    await match.act(next.seat, next.action);
    const shown = `.table[data-seq="${(await match.snapshot()).seq}"]`;
    await page.waitForFunction((selector) => document.querySelector(selector) !== null, shown, { polling: 50 });
  }
}

export async function measureFrames(seconds: number): Promise<{ frames: number; medianMs: number; p99Ms: number }> {
  const { actions } = new SelfPlay(colditz, Array(SEATS).fill("normal"), SEED).playOut();
  const server = await TestServer.start();
  let browser: Browser | undefined;
  try {
    browser = await launch();
    const opening = actions.splice(0, OPENING_ACTIONS);
    const match = await plant(server, { game: colditz, seats: SEATS, seed: SEED, actions: opening });
    // Few pixels, so that the software GPU leaves time for many frames. The script's work does not depend on them.
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, deviceScaleFactor: 0.5 });
    await page.goto(`${server.url}/m/${match.id}`);
    for (let step = 0; step < ZOOM_STEPS; step++) await page.getByRole("button", { name: "Zoom in" }).click();
    const panAndPlay = (ms: number): Promise<unknown> =>
      Promise.all([pan(page, Date.now() + ms), keepPlaying(page, match, actions, Date.now() + ms)]);

    await panAndPlay(WARM_UP_MS);
    await browser.startTracing(page, {
      categories: ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute"],
    });
    await panAndPlay(1000 * seconds);
    const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };

    const times = scriptPerFrame(traceEvents);
    if (times.length === 0) throw new Error("The trace holds no frames");
    return { frames: times.length, medianMs: percentile(times, 50), p99Ms: percentile(times, 99) };
  } finally {
    await Promise.all([browser?.close(), server.stop()]);
  }
}
