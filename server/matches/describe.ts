import { follow, isLeaf, type Path } from "../../shared/core/offers.ts";
import type { Phrase } from "../../shared/core/phrase.ts";
import type { Seat } from "../../shared/core/play.ts";
import type { Description } from "../../shared/protocol/protocol.ts";
import { translator, type Translate } from "../../shared/core/translate.ts";
import type { Game } from "../engine/game.ts";
import type { Course } from "./course.ts";

/** The client's own catalogue has this key too. */
const NOT_OFFERED = { "why.notOffered": "That is not possible now." };

const translators = new WeakMap<Game, Translate>();

export function inEnglish({ game, ledger }: Course, phrase: Phrase): string {
  let translate = translators.get(game);
  if (!translate) translators.set(game, (translate = translator("en", [game.messages, NOT_OFFERED])));
  return translate(phrase, (seat) => ledger.chairs[seat]?.name ?? `Seat ${seat}`);
}

export function whyNot({ game, run }: Course, seat: Seat, path: Path): Phrase {
  const reason = run && !run.outcome ? game.whyNot(run.state, seat, path) : null;
  return reason ?? { key: "why.notOffered" };
}

/** With `withNext`, it also names each word that can follow, which is how a list of offers gets its labels. */
export function describe(course: Course, seat: Seat, path: Path, withNext: boolean): Description {
  const { game, run } = course;
  const node = follow(run?.offers(seat) ?? null, path);
  const prompt = run?.prompt(seat);
  if (!run || !node || !prompt) {
    const phrase = whyNot(course, seat, path);
    return { offered: false, phrase, text: inEnglish(course, phrase) };
  }
  const detail = path.length > 0 ? game.describe(run.state, seat, path) : { phrase: prompt.phrase };
  const description = {
    ...detail,
    offered: true as const,
    complete: isLeaf(node),
    text: inEnglish(course, detail.phrase),
  };
  if (!withNext) return description;
  const named = Object.keys(node).map(
    (word) => [word, game.describe(run.state, seat, [...path, word]).phrase] as const,
  );
  return { ...description, next: Object.fromEntries(named) };
}
