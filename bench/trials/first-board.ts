import type { Browser } from "playwright-core";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { library } from "../../server/cli/library.ts";
import type { Game } from "../../server/engine/game.ts";
import { must } from "../../shared/core/lists.ts";
import { launch, PHONE } from "../../test/kit/browser.ts";
import { plant } from "../../test/kit/matches.ts";
import { TestServer } from "../../test/kit/server.ts";
import { shown, shownSpread, spreadOf } from "../figures.ts";
import { progress, type Report } from "../report.ts";

export interface FirstBoardSize {
  games: number;
  runs: number;
}

const SLOWER = 4;
const NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const ACTIONS = 12;

/** Runs in the page. It reports the time of the first frame after the board is drawn and has offers. */
function watchForBoard(): void {
  const timer = setInterval(() => {
    if (!document.querySelector(".stage canvas") || !document.querySelector(".table .targets")) return;
    if (!document.querySelector("[data-offer]")) return;
    clearInterval(timer);
    requestAnimationFrame(() => setTimeout(() => console.info(`board ${performance.now()}`)));
  }, 20);
}

/** A due seat's link, in a phone's browser that has never seen the site. */
async function visit(browser: Browser, server: TestServer, game: Game): Promise<{ seconds: number; bytes: number }> {
  const seats = Math.min(4, game.seats.max);
  const { actions, run } = new SelfPlay(game, Array(seats).fill("normal"), "board").playOut(ACTIONS);
  const match = await plant(server, { game, seats, seed: "board", actions });
  const seat = must(run.due[0]);
  const page = await browser.newPage(PHONE);
  const devtools = await page.context().newCDPSession(page);
  let bytes = 0;
  devtools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
  // `page.evaluate` would count as a gesture, at which the page starts its sound.
  await page.addInitScript(watchForBoard);
  const answered = page.waitForEvent("console", {
    predicate: (line) => line.text().startsWith("board "),
    timeout: 60_000,
  });
  await page.goto(`${server.url}/m/${match.id}#seat=${seat}.${match.tokens[seat]}`, { waitUntil: "commit" });
  const seconds = Number((await answered).text().split(" ")[1]) / 1000;
  await page.context().close();
  return { seconds, bytes };
}

export async function firstBoard({ games, runs }: FirstBoardSize): Promise<Report> {
  const [server, browser] = await Promise.all([TestServer.start(), launch()]);
  const figures = [];
  try {
    for (const game of library.current.slice(0, games)) {
      progress(game.name);
      const visits = [];
      while (visits.length < runs) visits.push(await visit(browser, server, game));
      figures.push({ game: game.id, bytes: visits[0].bytes, ...spreadOf(visits.map(({ seconds }) => seconds)) });
    }
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
  const rows = figures.map((each) => [each.game, shownSpread(each), shown(each.bytes / 1000)]);
  return {
    figures,
    tables: [[["From a link, cold", "Until the board answers, s", "Fetched, kB"], ...rows]],
    targets: [],
  };
}
