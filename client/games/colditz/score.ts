import { nth, ranked } from "../../../shared/core/lists.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { stockSize } from "../../../shared/games/colditz/cards.ts";
import { GERMAN, type Table, type TeamView } from "../../../shared/games/colditz/view.ts";
import { say } from "../../../shared/games/colditz/words.ts";
import type { Score } from "../../kit/game.ts";

/** Escapes count first, then a Kit, and then Equipment. */
const strengthOf = ({ escaped, kit, equipment, out }: TeamView): number =>
  1000 * escaped + (out ? -1 : 100 * Number(kit) + stockSize(equipment));

export function score({ teams, quota, arrests, round, lastRound }: Table): Score {
  const progressOf = ({ escaped, kit, out }: TeamView): Phrase =>
    say("score.team", { escaped, quota, state: out ? "out" : kit ? "kit" : "none" });
  const best = nth(ranked(teams, strengthOf), 0);
  const who = teams.filter((team) => strengthOf(team) === strengthOf(best)).map(({ seat }) => ({ seat }));
  const leaders = { who, count: who.length, why: progressOf(best) };
  const left = lastRound > 0 ? lastRound - round + 1 : 0;
  return {
    verdict:
      best.escaped >= quota
        ? say("score.ally", leaders)
        : say("score.german", { ...leaders, german: { seat: GERMAN }, left }),
    progress: [say("score.arrests", { arrests }), ...teams.map(progressOf)],
  };
}
