// Plays the matches in chillon.json by mouse in Chromium, and writes there what the pages ask beside the actions:
// tsx bench/page/record.ts
import { writeFileSync } from "node:fs";
import { unpack } from "msgpackr";
import type { Page } from "playwright-core";
import { must, nth, range } from "../../shared/core/lists.ts";
import { launch, play, SMALL } from "../../test/kit/browser.ts";
import { plant } from "../../test/kit/matches.ts";
import { TestServer } from "../../test/kit/server.ts";
import { PAGE_FILE, pageRecordings, type Question, type Recording } from "../recordings.ts";

const MATCHES = 3;
/** The pointer goes straight to each thing that it presses, and is seen this often on the way. */
const POINTER_STEPS = 4;

async function questionsIn({ game, label, seats, actions }: Recording): Promise<Question[][]> {
  const [server, browser] = [await TestServer.start(), await launch()];
  try {
    const match = await plant(server, { game, seats, seed: label });
    const questions: Question[][] = [[]];
    const pages: Page[] = [];
    for (const seat of range(seats)) {
      const page: Page = await browser.newPage({ ...SMALL, deviceScaleFactor: 0.25, reducedMotion: "reduce" });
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
    for (const { seat, action } of actions) {
      const page = nth(pages, must(seat));
      await play(page, action, {
        promptId: (await match.snapshot(seat)).prompt.id,
        async onPress(element) {
          const { x, y, width, height } = await element.boundingBox();
          await page.mouse.move(x + width / 2, y + height / 2, { steps: POINTER_STEPS });
        },
      });
    }
    console.error(`${label}: ${questions.flat().length} questions beside ${questions.length - 1} actions`);
    return questions;
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

const recordings = pageRecordings(MATCHES);
for (const recording of recordings) recording.questions = await questionsIn(recording);
writeFileSync(PAGE_FILE, JSON.stringify(recordings.map((recording) => ({ ...recording, game: undefined }))));
