import type { Seat } from "../../../shared/core/play.ts";
import { DEALS } from "../../bots/puzzles/miner.ts";
import { addressIn, type Address, type Playable, type Puzzle } from "../../bots/puzzles/puzzle.ts";
import type { Retracing } from "../../bots/puzzles/tasks.ts";
import type { Game } from "../../engine/game.ts";
import { WIN } from "../../engine/goals.ts";
import { historyOf } from "../../match/archive/history.ts";
import type { MissedWin } from "../../match/archive/missed-win.ts";
import { seatTask } from "../../match/archive/moves.ts";
import { checkSeat } from "../../match/model/people.ts";
import { RANK } from "../../match/model/result.ts";
import { checkUnsealed } from "../../match/model/seal.ts";
import { refuse } from "../../platform/refusals.ts";
import type { Call } from "../../platform/routes.ts";
import type { ClubParts } from "../feature.ts";

/** Only a puzzle that comes with its game has a `rating`, and moves the player's. */
export type Found = Playable & { rating?: number; resigned?: Seat[] };

const missedWinId = (match: string, seat: Seat): string => `match-${match}-${seat}`;

/** Finds a puzzle by its id: among a game's own, at its address in self-play, or in a lost match. */
export class Finder {
  constructor(private readonly parts: ClubParts) {}

  /** None, for a game that has no puzzles. */
  async collectionOf({ puzzles }: Game): Promise<Puzzle[]> {
    return puzzles ? ((await puzzles.collection()).default as Puzzle[]) : [];
  }

  async find(id: string, call: Call): Promise<Found> {
    const { lobby, rates } = this.parts;
    const [, match, seat] = /^match-([\w-]+)-(\d)$/.exec(id) ?? [];
    const address = match === undefined ? addressIn(id) : null;
    const game = address && lobby.gameIds.includes(address.game) ? lobby.game(address.game) : null;
    const shipped = game && (await this.collectionOf(game)).find((puzzle) => puzzle.id === id);
    if (shipped) return shipped;
    const isMined = address && address.deal < DEALS && Object.hasOwn(game?.puzzles?.goals ?? {}, address.goal);
    if (match !== undefined || isMined) await rates.spendFor("searches", call.caller);
    const found = isMined
      ? await this.retrace(address, call)
      : match && (await this.missedWin(match, Number(seat), call));
    if (!found) throw refuse("not_found", "noPuzzle");
    return found;
  }

  /** Null for a seat that won, or had no sure win. */
  async missedWin(id: string, seat: Seat, { caller, signal }: Call): Promise<(Playable & MissedWin) | null> {
    const { reader, lobby, thinker, clock } = this.parts;
    const stored = await reader.load(id);
    const { header, game } = stored.match;
    checkSeat(stored.match, seat);
    if (!stored.result) throw refuse("conflict", "missedWinAtEnd");
    checkUnsealed(header, clock.now());
    const isLost = stored.result.seats[seat]?.rank !== RANK.won && !stored.match.run?.outcome?.winners.includes(seat);
    if (!isLost || header.puzzle || !game.puzzles?.goals[WIN] || !lobby.gameIds.includes(game.id)) return null;
    const { inputs } = await historyOf(reader, stored, { who: `reading ${caller.address}`, signal });
    const task = seatTask(stored.match, inputs, seat);
    const missed = await thinker.inSpareTimeFor<MissedWin | null>(caller.address, "missed", task, signal);
    const table = {
      game: game.id,
      rulesVersion: game.rulesVersion,
      options: header.options,
      seats: header.seats.length,
    };
    return missed && { ...missed, ...table, id: missedWinId(id, seat), goal: WIN, gain: 1, seat };
  }

  /** In parts, so that a bot never waits long for the thread. */
  private async retrace(address: Address, { caller, signal }: Call): Promise<Playable | null> {
    let found: Retracing | Playable | null = { address };
    while (found && "address" in found)
      found = await this.parts.thinker.inSpareTimeFor<Retracing | Playable | null>(
        caller.address,
        "retrace",
        found,
        signal,
      );
    return found;
  }
}
