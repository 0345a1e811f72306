import { follow, isLeaf, nextWords, type Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { translator, type Translate } from "../../../shared/core/translate.ts";
import type { Request } from "../../../shared/protocol/commands.ts";
import { rowOf, type DetailRow } from "../../../shared/protocol/detail-rows.ts";
import type { Description } from "../../../shared/protocol/protocol.ts";
import type { Game } from "../../engine/game.ts";
import { newReuse } from "../../engine/reuse.ts";
import { UNDO } from "../../engine/run.ts";
import type { Match } from "../model/match.ts";
import { nameAt, type MatchWithHolders } from "../model/people.ts";

/** The client's own catalogue has this key too. */
const NOT_OFFERED = { "why.notOffered": "That is not possible now." };

const translators = new WeakMap<Game, Translate>();

export function inEnglish(table: MatchWithHolders, phrase: Phrase): string {
  const { game } = table.match;
  let translate = translators.get(game);
  if (!translate) translators.set(game, (translate = translator("en", [game.messages, NOT_OFFERED])));
  return translate(phrase, (seat) => nameAt(table, seat) ?? `Seat ${seat}`);
}

export function whyNot({ game, run }: Match, seat: Seat, path: Path): Phrase {
  const reason = run && !run.outcome ? game.whyNot(run.state, seat, path) : null;
  return reason ?? { key: "why.notOffered" };
}

/** The detail of each word that can follow a path. Empty where nothing is offered. */
export function detailsAfter({ game, run }: Match, seat: Seat, path: Path): Record<string, DetailRow> {
  if (!run) return {};
  const words = nextWords(run.offers(seat), path);
  const reuse = newReuse();
  return Object.fromEntries(words.map((word) => [word, rowOf(game.describe(run.state, seat, [...path, word], reuse))]));
}

export function describe(table: MatchWithHolders, seat: Seat, { action: path }: Request<"describe">): Description {
  const { game, run } = table.match;
  if (path.join() === UNDO && run?.canUndo(seat)) {
    const { phrase } = run.describeUndo(seat);
    return { offered: true, complete: true, phrase, text: inEnglish(table, phrase) };
  }
  const node = follow(run?.offers(seat) ?? null, path);
  const prompt = run?.prompt(seat);
  if (!run || !node || !prompt) {
    const phrase = whyNot(table.match, seat, path);
    return { offered: false, phrase, text: inEnglish(table, phrase) };
  }
  const detail = path.length > 0 ? game.describe(run.state, seat, path) : { phrase: prompt.phrase };
  return { ...detail, offered: true, complete: isLeaf(node), text: inEnglish(table, detail.phrase) };
}
