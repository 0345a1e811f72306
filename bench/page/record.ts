// Plays matches of Chillon by mouse in Chromium, and writes what the pages ask beside the actions: tsx bench/page/record.ts
import { writeFileSync } from "node:fs";
import { unpack } from "msgpackr";
import type { Page } from "playwright-core";
import { must, nth, range } from "../../shared/core/lists.ts";
import { launch, play, SMALL } from "../../test/kit/browser.ts";
import { plant } from "../../test/kit/matches.ts";
import { TestServer } from "../../test/kit/server.ts";
import { PAGE_FILE, PAGE_GAME, recordMatches, type Question } from "../recordings.ts";

const [MATCHES, SEATS] = [3, 4];
/** About half of a usual match. */
const ACTIONS = 150;
/** The pointer goes straight to each thing that it presses, and is seen this often on the way. */
const POINTER_STEPS = 4;

const server = await TestServer.start();
const browser = await launch();
const recorded: object[] = [];
try {
  const long = recordMatches(PAGE_GAME, SEATS, 4 * MATCHES).filter(({ actions }) => actions.length > 1.5 * ACTIONS);
  for (const { label, seed, actions } of long.slice(0, MATCHES)) {
    const match = await plant(server, { game: PAGE_GAME, seats: SEATS, seed: label });
    const questions: Question[][] = [[]];
    const pages: Page[] = [];
    for (const seat of range(SEATS)) {
      const page = await browser.newPage({ ...SMALL, deviceScaleFactor: 0.25, reducedMotion: "reduce" });
      page.on("websocket", (socket) =>
        socket.on("framesent", ({ payload }) => {
          // A request is a code, a number, its name and then its body.
          const name = payload.indexOf("ask");
          const body = name < 0 ? null : unpack((payload as Buffer).subarray(name + "ask".length));
          if (body?.type === "action") questions.push([]);
          else if (body) must(questions.at(-1)).push([seat, body]);
        }),
      );
      await page.goto(`${server.url}/m/${match.id}#seat=${seat}.${match.tokens[seat]}`);
      pages.push(page);
    }
    for (const { seat, action } of actions.slice(0, ACTIONS)) {
      const page = nth(pages, must(seat));
      await play(page, action, {
        promptId: (await match.snapshot(seat)).prompt.id,
        async onPress(element) {
          const { x, y, width, height } = await element.boundingBox();
          await page.mouse.move(x + width / 2, y + height / 2, { steps: POINTER_STEPS });
        },
      });
    }
    recorded.push({ seats: SEATS, label, seed, actions: actions.slice(0, ACTIONS), questions });
    await Promise.all(pages.map((page) => page.context().close()));
    console.error(`${label}: ${questions.flat().length} questions beside ${questions.length - 1} actions`);
  }
  writeFileSync(PAGE_FILE, JSON.stringify(recorded));
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
