// Plays the matches in chillon.json by mouse in Chromium, and writes there what one version's pages ask beside the actions:
// tsx bench/page/record.ts today|released
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { unpack } from "msgpackr";
import type { Page } from "playwright-core";
import { z } from "zod";
import { must, nth, range } from "../../shared/core/lists.ts";
import { firstRelease, FOLDER } from "../contenders/released.ts";
import { PAGE_FILE, PAGE_GAME, pageRecordings, type Question, type Recording } from "../recordings.ts";

const MATCHES = 3;
/** The pointer goes straight to each thing that it presses, and is seen this often on the way. */
const POINTER_STEPS = 4;

/** Plays with the server, the page and the test kit of the version in `folder`. */
async function questionsIn(folder: string, game: unknown, { label, seats, actions }: Recording): Promise<Question[][]> {
  process.chdir(folder);
  const { launch, play, SMALL } = await import(`${folder}test/kit/browser.ts`);
  const { plant } = await import(`${folder}test/kit/matches.ts`);
  const { TestServer } = await import(`${folder}test/kit/server.ts`);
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

// Each version brings its own Vitest, and one process cannot load two.
const name = z.enum(["today", "released"]).parse(process.argv[2]);
if (name === "released") await firstRelease();
const folder = name === "today" ? fileURLToPath(new URL("../../", import.meta.url)) : FOLDER;
const game = name === "today" ? PAGE_GAME : (await import(`${FOLDER}server/games/chillon/index.ts`)).chillon;
const recordings = pageRecordings(MATCHES);
for (const recording of recordings) must(recording.questions)[name] = await questionsIn(folder, game, recording);
writeFileSync(PAGE_FILE, JSON.stringify(recordings.map((recording) => ({ ...recording, game: undefined }))));
