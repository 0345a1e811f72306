import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../client/games/index.ts";
import { adviceFor, learntBy, tutorialFor } from "../../client/table/state/guide.ts";
import { randomAction } from "../../server/bots/levels.ts";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { library } from "../../server/cli/library.ts";
import { eventsFor } from "../../server/engine/effects.ts";
import { Run } from "../../server/engine/run.ts";
import { lessonStart } from "../../server/match/lessons.ts";
import { range } from "../../shared/core/lists.ts";
import { allActions } from "../../shared/core/offers.ts";
import { seededRandom } from "../../shared/core/random.ts";
import { cellNamed, stepsFrom } from "../../shared/games/manor/house.ts";

/** Three minutes, at five seconds for each. */
const MOST_ACTIONS = 36;
const SEEDS = 9;

const tells =
  (type) =>
  ({ events }) =>
    events.some((event) => event.type === type);

/** What must have happened when each lesson counts as done, in the lessons' order. */
const PROOFS = {
  storm: [tells("rolled"), tells("walked"), ({ events }) => events.some(({ scene }) => scene)],
  chillon: ["moved", "tileDrawn", "tilePlaced", "cardDrawn"].map(tells),
  "colditz wire": ["threw", "powMoved", "kitClaimed", "gained", "powMoved", "escaped"].map(tells),
  "colditz guards": ["threw", "arrested", "shot", "posted", "turnBegan"].map(tells),
  manor: [
    tells("entered"),
    tells("roomsDrawn"),
    ({ action, table, seat }) => stepsFrom(table.house, table.players[seat].at).includes(cellNamed(action[2])),
    tells("walked"),
    ({ events }) => events.some(({ type }) => /^(search|rummaged)/.test(type)),
    tells("ritualDone"),
  ],
  haldo: [
    ({ table }) => table.land.cottages.length > 0,
    ...["cardChosen", "tileBurnt", "moved", "movementDrawn", "chomped"].map(tells),
  ],
};

/** A guided match, stepped one action of the learner's at a time. */
function guided({ entry, practice: { seats, seat, options, lesson } }, tutorial, seed) {
  const game = library.find(entry.id);
  const levels = range(seats).map((each) => (each === seat ? "normal" : "easy"));
  const play = new SelfPlay(game, levels, seed, options);
  if (lesson) {
    const { origin } = lessonStart(game, lesson, { seats: levels });
    play.run.restore(Run.start(game, options, seats, play.run.key, origin).run.checkpoint);
  }
  const match = {
    learnt: [],
    /** Plays on to the learner's turn. Null when the match is over. */
    next() {
      while (!play.run.outcome && !play.run.due.includes(seat)) {
        const input = play.nextInput();
        if (input.seat !== seat) play.perform(input);
      }
      if (play.run.outcome) return null;
      const offers = play.run.offers(seat);
      return { offers, advice: adviceFor(tutorial, match.learnt, play.run.view(seat), offers) };
    },
    sensible() {
      for (;;) {
        const input = play.nextInput();
        if (input.seat === seat) return input.action;
      }
    },
    /** Gives the lesson that the action earned, if any, and what came of it. */
    act(action) {
      const before = match.learnt;
      match.learnt = learntBy(tutorial, before, play.run.view(seat), play.run.offers(seat), action);
      const events = eventsFor(play.perform({ seat, action }), seat);
      return { earned: match.learnt[before.length], events, action, seat, table: play.run.view(seat).table };
    },
  };
  return match;
}

const COURSES = GAMES.flatMap((entry) =>
  [entry.practice, entry.otherSide]
    .filter(Boolean)
    .map((practice) => ({ entry, practice, name: `${entry.id} ${practice.lesson ?? ""}`.trim() })),
);

describe.each(COURSES)("$name", (course) => {
  const load = async () => tutorialFor(course.entry, await course.entry.load(), course.practice.seat);

  test("after any legal play, the step shown can be done, and a step counts only when it has been", async () => {
    const tutorial = await load();
    const earned = new Set();
    const property = fc.property(
      fc.nat(),
      fc.array(fc.constantFrom("advised", "random", "sensible"), { minLength: 30, maxLength: 60 }),
      (seed, moods) => {
        const [match, random] = [guided(course, tutorial, seed), seededRandom(seed)];
        for (const mood of moods) {
          const turn = match.next();
          if (!turn) return;
          const { offers, advice } = turn;
          const shown = tutorial.lessons.findIndex(({ phrase }) => phrase === advice.phrase);
          const ways = advice.ways.flatMap((way) => allActions(offers, way));
          expect(ways.length > 0).toBe(shown >= 0);
          expect(advice.phrase === tutorial.closing).toBe(match.learnt.length === tutorial.lessons.length);
          const follows = mood === "advised" && shown >= 0;
          const result = match.act(
            follows ? random.pick(ways) : mood === "random" ? randomAction(offers, random) : match.sensible(),
          );
          if (follows) expect(result.earned).toBe(shown);
          if (result.earned === undefined) continue;
          earned.add(result.earned);
          // A game with no proofs here is held to the rest.
          expect(
            PROOFS[course.name]?.[result.earned](result) ?? true,
            `lesson ${result.earned}: ${result.action}`,
          ).toBe(true);
        }
      },
    );
    fc.assert(property, { seed: 17, numRuns: 25 });
    expect(earned.size).toBe(tutorial.lessons.length);
  });

  test("most who follow the guide, and play sensibly between its steps, are through in about three minutes", async () => {
    const tutorial = await load();
    const finished = range(SEEDS).filter((seed) => {
      const match = guided(course, tutorial, seed);
      for (let turn, actions = 0; actions < MOST_ACTIONS && (turn = match.next()); actions++) {
        const [sensible, { ways }] = [match.sensible(), turn.advice];
        const fits = ways.length === 0 || ways.some((way) => way.every((word, at) => sensible[at] === word));
        match.act(fits ? sensible : allActions(turn.offers, ways[0])[0]);
      }
      return match.learnt.length === tutorial.lessons.length;
    });
    expect(finished.length).toBeGreaterThan(SEEDS / 2);
  });
});
