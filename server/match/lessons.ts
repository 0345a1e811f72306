import { seededRandom } from "../../shared/core/random.ts";
import type { NewMatch } from "../../shared/protocol/lobby.ts";
import type { Origin } from "../../shared/protocol/record.ts";
import { Effects } from "../engine/effects.ts";
import type { Game } from "../engine/game.ts";
import { Refusal } from "../platform/errors.ts";

/** Where a lesson begins, and under which options. Its piles are shuffled again by the match's own seed. */
export function lessonStart(
  game: Game,
  name: string,
  { seats, rated }: Pick<NewMatch, "seats" | "rated">,
): { origin: Origin; options: unknown } {
  const { lessons = {} } = game;
  const lesson = Object.hasOwn(lessons, name) ? lessons[name] : undefined;
  if (!lesson) throw new Refusal("malformed", `lesson: ${game.name} has ${Object.keys(lessons).join(", ") || "none"}`);
  if (seats.length !== lesson.seats)
    throw new Refusal("malformed", `seats: that lesson takes ${lesson.seats}, not ${seats.length}`);
  if (rated) throw new Refusal("malformed", "rated: a lesson cannot be rated");
  const options = game.options.parse(lesson.options);
  const position = game.setup(options, lesson.seats, new Effects(seededRandom(name)));
  lesson.arrange(position);
  return { origin: { lesson: name, position, resigned: [] }, options };
}
