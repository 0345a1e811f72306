import { describe, expect, test } from "vitest";
import shell from "../../client/app/messages/en.json";
import { GAMES } from "../../client/games/index.ts";
import { enlarged } from "../../client/table/play/finger.ts";
import { isHostEvent } from "../../client/table/state/events.ts";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { library } from "../../server/cli/library.ts";
import { range } from "../../shared/core/lists.ts";
import { translator } from "../../shared/core/translate.ts";
import { seatsFor } from "../kit/players.ts";

/** Whole matches, each with every report of the game's own and the table as it stood before that action. */
function matchesOf(game) {
  return range(game.seats.max === 1 ? 30 : 3).map((seed) => {
    const play = new SelfPlay(game, Array(seatsFor(game)).fill("easy"), seed);
    const reports = [];
    while (!play.run.outcome) {
      const [input, before] = [play.nextInput(), game.table(play.run.state)];
      for (const report of play.perform(input)) if (!isHostEvent(report.event)) reports.push({ ...report, before });
    }
    return { run: play.run, reports };
  });
}

describe.each(GAMES)("$id", ({ id, load }) => {
  const game = library.find(id);
  const english = translator("en", [game.messages, shell]);
  let played;
  const matches = () => (played ??= matchesOf(game));
  const reports = () => matches().flatMap((match) => match.reports);

  test("has ten sounds or more in play, and none of them, nor any big moment, tells a secret", async () => {
    const client = await load();
    const { cue } = await client.soundtrack();
    expect(new Set(reports().flatMap(({ event }) => cue(event) ?? [])).size).toBeGreaterThanOrEqual(10);
    const shown = (event, before) => (event ? [cue(event), client.moment(event, before)] : [null, null]);
    for (const { event, to, others, before } of reports())
      if (to) expect(shown(event, before), event.type).toEqual(shown(others, before));
  });

  test("stages three kinds of moment or more, in words, and few of its events", async () => {
    const client = await load();
    const staged = reports().flatMap(({ event, before }) => client.moment(event, before) ?? []);
    expect(new Set(staged.map(({ title }) => title.key)).size).toBeGreaterThanOrEqual(3);
    expect(staged.length / reports().length).toBeLessThan(0.1);
    const said = staged.map(({ title, line }) => english(title) + english(line ?? title));
    expect(said.filter((text) => /undefined|NaN|[{}]/.test(text))).toEqual([]);
  });

  test("tells the story of each match, and not the same one", async () => {
    const client = await load();
    const stories = matches().map(({ run }) => {
      const { phrase, story } = client.ending(run.outcome, { ...run.view(null), seat: null });
      return [phrase, ...story].map((line) => english(line)).join(" ");
    });
    expect(new Set(stories).size).toBeGreaterThanOrEqual(3);
    expect(stories.filter((text) => /undefined|NaN|[{}]/.test(text))).toEqual([]);
  });

  if (id === "chillon")
    test("says that the lock opens exactly when someone gets out", async () => {
      const { moment } = await load();
      for (const { run, reports } of matches()) {
        const openings = reports.filter(({ event, before }) => moment(event, before)?.title.key === "moment.opened");
        expect(openings).toHaveLength(["key", "pick"].includes(run.outcome.reason) ? 1 : 0);
      }
    });
});

test("a small target is lit as large as a finger where there is room, and never smaller than can be aimed at", () => {
  const at = (x) => ({ path: [], area: { x, y: 0, width: 32, height: 32, round: true } });
  const scale = 0.25;
  const pixels = enlarged([0, 40, 160, 1000].map(at), scale).map(({ area }) => area.width * scale);
  expect(pixels).toEqual([24, 24, 30, 40]);
});
