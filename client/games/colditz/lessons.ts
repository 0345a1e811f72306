import { allActions, type Offers, type Path } from "../../../shared/core/offers.ts";
import { circle, type Circle } from "../../../shared/games/colditz/board.ts";
import type { Table } from "../../../shared/games/colditz/view.ts";
import { say } from "../../../shared/games/colditz/words.ts";
import type { Tutorial } from "../../kit/game.ts";

function movesTo(offers: Offers, isWanted: (place: Circle) => boolean): Path[] {
  return allActions(offers, ["move"]).filter(([, , to]) => isWanted(circle(Number(to))));
}

/** An Ally's, from the position at the north wire. */
export const tutorial: Tutorial<Table> = {
  lessons: [
    { phrase: say("lesson.throw"), ways: () => [["throw"]] },
    {
      phrase: say("lesson.move"),
      ways: ({ table }, offers) => (table.teams[0]?.kit ? [] : movesTo(offers, ({ room }) => room === "canteen")),
    },
    { phrase: say("lesson.kit.now"), ways: () => [["kit"]], meanwhile: say("lesson.kit") },
    {
      phrase: say("lesson.cutters.now"),
      ways: () => [["claim", "cutters"]],
      meanwhile: say("lesson.cutters"),
    },
    {
      phrase: say("lesson.wire.now"),
      ways: (_view, offers) => movesTo(offers, ({ zone, kind }) => zone === "outside" && kind !== "target"),
      meanwhile: say("lesson.wire"),
    },
    {
      phrase: say("lesson.escape.now"),
      ways: (_view, offers) => movesTo(offers, ({ kind }) => kind === "target"),
      meanwhile: say("lesson.escape"),
    },
  ],
  closing: say("lesson.free"),
};

/** The German's, with two prisoners out of bounds and three rounds to go. */
export const otherTutorial: Tutorial<Table> = {
  lessons: [
    { phrase: say("lesson.german.throw"), ways: () => [["throw"]] },
    {
      phrase: say("lesson.german.arrest"),
      ways: ({ table }, offers) => movesTo(offers, ({ id, zone }) => zone === "outer" && table.pows.includes(id)),
    },
    { phrase: say("lesson.german.shoot"), ways: () => [["play", "shoot"]] },
    { phrase: say("lesson.german.post"), ways: () => [["post"]] },
    { phrase: say("lesson.german.end"), ways: () => [["end"]] },
  ],
  closing: say("lesson.german.hold"),
};
