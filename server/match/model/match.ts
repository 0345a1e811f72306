import { nth, range } from "../../../shared/core/lists.ts";
import type { BotLevel, Seat, Viewer } from "../../../shared/core/play.ts";
import { matchKey } from "../../../shared/core/random.ts";
import type { Channel } from "../../../shared/protocol/protocol.ts";
import type { Game } from "../../engine/game.ts";
import { Run } from "../../engine/run.ts";
import type { Header, MatchState, SeatState } from "./state.ts";

/** A match at one moment. It never changes: `advance` makes the next one. */
export class Match {
  constructor(
    readonly header: Header,
    readonly game: Game,
    readonly state: MatchState,
    private lastRun: Run | null = null,
  ) {}

  /** The rules at this moment, for reading. `advance` hands the run on, and it is made again if it is needed here. */
  get run(): Run | null {
    const { checkpoint } = this.state;
    if (checkpoint && this.lastRun?.checkpoint !== checkpoint)
      this.lastRun = new Run(this.game, diceKey(this.header, this.state), checkpoint);
    return this.lastRun;
  }

  get seats(): Seat[] {
    return range(this.header.seats.length);
  }

  /** The seats that share the private chat. */
  get allies(): Seat[] {
    return this.game.allies?.(this.header.seats.length) ?? [];
  }

  /** The seats that play waits for. */
  get due(): Seat[] {
    return this.seats.filter((seat) => this.state.waits[seat]);
  }

  get hintsAllowed(): boolean {
    if (this.header.rated || this.header.tournament || this.header.daily?.counts) return false;
    return this.header.hints || this.hasOnePerson;
  }

  /** Whether every seat but one is a bot's. */
  get hasOnePerson(): boolean {
    return this.state.seats.filter(({ kind }) => kind === "human").length === 1;
  }

  get isPaused(): boolean {
    return this.state.pausedAt !== undefined;
  }

  get botPaceMs(): number {
    return this.state.botPaceMs ?? this.header.botPaceMs;
  }

  seat(seat: Seat): SeatState {
    return nth(this.state.seats, seat);
  }

  hasResigned(seat: Seat): boolean {
    return this.state.checkpoint?.resigned.includes(seat) ?? false;
  }

  /** Whether the seat's holder has lost it for good in a rated match. */
  hasForfeited(seat: Seat): boolean {
    const { forfeited, forfeitedBy, standIn } = this.seat(seat);
    return this.header.rated === true && forfeited === true && (standIn || forfeitedBy !== undefined);
  }

  /** Whether the match is under way, and the seat is a person's who has neither resigned nor forfeited. */
  stillPlays(seat: Seat): boolean {
    const isPerson = this.state.status === "playing" && this.seat(seat).kind === "human";
    return isPerson && !this.hasResigned(seat) && !this.hasForfeited(seat);
  }

  /** The level at which a bot plays this seat just now, or null when a person does. */
  botAt(seat: Seat): BotLevel | null {
    const { kind, standIn } = this.seat(seat);
    if (kind !== "human") return kind.slice("bot:".length) as BotLevel;
    return standIn || this.state.waits[seat]?.covered ? "normal" : null;
  }

  channelsOf(viewer: Viewer): Channel[] {
    if (viewer === null) return this.header.spectatorChat === false ? [] : ["gallery"];
    return this.state.status !== "open" && this.allies.includes(viewer) ? ["table", "allies"] : ["table"];
  }

  finishedBy(seat: Seat): "bot" | "newcomer" | null {
    if (this.state.status !== "finished") return null;
    const { lapsed, newcomers } = this.seat(seat);
    return lapsed ? "bot" : newcomers > 0 ? "newcomer" : null;
  }
}

export function diceKey({ seed }: Header, { seats }: MatchState): Uint8Array {
  return matchKey(
    seed,
    seats.map(({ nonce }) => nonce),
  );
}
