import { ranked } from "../../../shared/core/lists.ts";
import type { PuzzleProgress } from "../../../shared/protocol/club/puzzles.ts";
import { site } from "../../app/site.ts";
import { holdSeat } from "../../app/storage.ts";
import { serverNow } from "../../app/time.ts";
import { ensureCookie } from "../../net/account.ts";
import { server } from "../../net/api.ts";
import { ownName } from "../../ui/fields.tsx";
import { loadTastes, tastes } from "../state/tastes.ts";

// Each of these gives the path of a match.

export const DAY_MS = 86_400_000;

/** The games take turns, a day each. */
export function ofTheDay<Item>(items: readonly Item[], time: number): Item | undefined {
  return items[Math.floor(time / DAY_MS) % items.length];
}

/** Today's, unless a date is given. */
export async function playDaily(game: string, date?: string): Promise<string> {
  await ensureCookie();
  loadTastes();
  const { botPaceMs } = tastes.peek();
  const { id, seat, token } = await server().call("playDaily", { game, date, name: ownName(), botPaceMs });
  holdSeat(id, seat, token ?? undefined);
  return `m/${id}`;
}

export async function tryPuzzle(puzzle: string, show: boolean = false): Promise<string> {
  await ensureCookie();
  const { id, seat, token } = await server().call("tryPuzzle", { puzzle, name: ownName(), show });
  // A token that is kept would put the try on the visitor's list of matches.
  holdSeat(id, seat, site.peek().you ? undefined : token);
  return show ? `m/${id}?step=0` : `m/${id}`;
}

export function goOnWith({ match, next }: PuzzleProgress): Promise<string> {
  return match === null ? tryPuzzle(next) : Promise.resolve(`m/${match}`);
}

/** Without a game, it is the one whose puzzle the visitor is at or had last, or else the day's. */
export async function nextPuzzle(game?: string): Promise<string> {
  const games = (await server().call("puzzleProgress", {})).games.filter((each) => each.game === (game ?? each.game));
  const begun = games.filter(({ match, latest }) => match ?? latest);
  const chosen =
    ranked(begun, ({ match, latest }) => (match ? Infinity : (latest?.at ?? 0)))[0] ?? ofTheDay(games, serverNow());
  return chosen ? goOnWith(chosen) : "puzzles";
}
