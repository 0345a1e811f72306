import { follow, isLeaf, type Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { translator, type Translate } from "../../../shared/core/translate.ts";
import type { Request } from "../../../shared/protocol/commands.ts";
import type { Description } from "../../../shared/protocol/protocol.ts";
import type { Game } from "../../engine/game.ts";
import { Run, UNDO } from "../../engine/run.ts";
import type { Match } from "../model/match.ts";
import { nameAt, type Peopled } from "../model/people.ts";

/** The client's own catalogue has this key too. */
const NOT_OFFERED = { "why.notOffered": "That is not possible now." };

const translators = new WeakMap<Game, Translate>();

export function inEnglish(table: Peopled, phrase: Phrase): string {
  const { game } = table.match;
  let translate = translators.get(game);
  if (!translate) translators.set(game, (translate = translator("en", [game.messages, NOT_OFFERED])));
  return translate(phrase, (seat) => nameAt(table, seat) ?? `Seat ${seat}`);
}

export function whyNot({ game, run }: Match, seat: Seat, path: Path): Phrase {
  const reason = run && !run.outcome ? game.whyNot(run.state, seat, path) : null;
  return reason ?? { key: "why.notOffered" };
}

/** The name that the seat's last action had when it was played. */
function lastAction({ game, key, checkpoint }: Run, seat: Seat): Phrase {
  const index = checkpoint.steps.findLastIndex((step) => step.seat === seat);
  const before = new Run(game, key, { ...checkpoint, steps: checkpoint.steps.slice(0, index) });
  return game.describe(before.state, seat, checkpoint.steps[index]?.action ?? []).phrase;
}

/** `next` also names each word that can follow, and `details` describes each, so that a page need not ask about any. */
export function describe(
  table: Peopled,
  seat: Seat,
  { action: path, next, details }: Request<"describe">,
): Description {
  const { game, run } = table.match;
  if (path.join() === UNDO && run?.canUndo(seat)) {
    const phrase = lastAction(run, seat);
    return { offered: true, complete: true, phrase, text: inEnglish(table, phrase) };
  }
  const node = follow(run?.offers(seat) ?? null, path);
  const prompt = run?.prompt(seat);
  if (!run || !node || !prompt) {
    const phrase = whyNot(table.match, seat, path);
    return { offered: false, phrase, text: inEnglish(table, phrase) };
  }
  const detail = path.length > 0 ? game.describe(run.state, seat, path) : { phrase: prompt.phrase };
  const description = {
    ...detail,
    offered: true as const,
    complete: isLeaf(node),
    text: inEnglish(table, detail.phrase),
  };
  if (!next && !details) return description;
  const following = Object.keys(node).map((word) => [word, game.describe(run.state, seat, [...path, word])] as const);
  return {
    ...description,
    ...(next && { next: Object.fromEntries(following.map(([word, { phrase }]) => [word, phrase])) }),
    ...(details && { details: Object.fromEntries(following) }),
  };
}
