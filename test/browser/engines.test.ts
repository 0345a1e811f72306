import { writeFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { ENGINES, ENGINES_ADVICE, hasEngines, openScreen, playOn, until } from "../kit/engines.ts";
import { plant } from "../kit/matches.ts";
import { script } from "../kit/players.ts";
import { needing } from "../kit/programs.ts";
import { LONG, sharedServer } from "../kit/server.ts";

/** How many actions of its own the page plays. In the long round it plays the match from its start. */
const STRETCH = LONG ? Infinity : 3;

needing(hasEngines, ENGINES_ADVICE)("other browsers", () => {
  const server = sharedServer();
  const scripts = new Map();

  describe.each(Object.keys(ENGINES))("%s", (engine) => {
    let screen, page;
    beforeAll(async () => {
      screen = await openScreen();
      page = await ENGINES[engine](screen.env);
    });
    afterAll(async () => {
      await page?.close();
      screen?.close();
    });

    test.each(library.current)("draws $id, and plays a match of it to the end", async (game) => {
      if (!scripts.has(game)) scripts.set(game, script(game, game.seats.min, { tries: LONG ? 12 : 1 }));
      const { match: setup, actions, play } = scripts.get(game);
      const seat = play.run.outcome.winners[0] ?? 0;
      const from = actions.flatMap((input, index) => (input.seat === seat ? index : [])).at(-STRETCH) ?? 0;
      // Played by days, no rule's time limit can run out on a slow machine.
      const match = await plant(server, {
        ...setup,
        actions: actions.slice(0, from),
        clock: { kind: "days", days: 1 },
      });
      await page.goto(`${server.url}/m/${match.id}#seat=${seat}.${match.tokens[seat]}`);
      await until(page, `document.querySelector(".stage canvas ~ .camera, .text-view") !== null`);
      await page.run(
        `void (window.faults = [], ["error", "unhandledrejection"].forEach((type) => addEventListener(type, (event) => faults.push(String(event.reason ?? event.message)))))`,
      );
      expect(await page.run(`document.querySelector(".text-view") === null`)).toBe(true);
      if (process.env.SCREENSHOTS)
        writeFileSync(`${process.env.SCREENSHOTS}/${engine}-${game.id}.png`, await page.picture());
      for (const input of actions.slice(from)) {
        if (input.seat === seat) await playOn(page, input.action, (await match.snapshot(seat)).prompt.id);
        else await match.act(input.seat, input.action);
      }
      await until(page, `document.querySelector("dialog .verdict")?.textContent`);
      expect((await match.snapshot()).outcome).toEqual(play.run.outcome);
      expect(await page.run("faults")).toEqual([]);
    });
  });
});
