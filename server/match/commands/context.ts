import type { Seat, Viewer } from "../../../shared/core/play.ts";
import type { Answer, CommandName, Commands, Request } from "../../../shared/protocol/commands.ts";
import { idOf, type Caller } from "../../platform/caller.ts";
import type { Clock } from "../../platform/clock.ts";
import type { CredentialWatch } from "../../platform/credentials.ts";
import type { Rates } from "../../platform/rates.ts";
import { hash } from "../../platform/tokens.ts";
import type { Store } from "../../store/store.ts";
import type { LiveMatch } from "../live/live-match.ts";
import type { Proposal } from "../live/parts.ts";
import type { Lobby } from "../lobby.ts";
import type { Match } from "../model/match.ts";

/** Asked about people, since a match knows nothing of players but their ids. Each method refuses, or lets them go on. */
export interface PlayerPolicy {
  /** The name under which a caller may sit or, as a spectator, chat. */
  nameFor(caller: Caller, given: string | undefined): Promise<{ name: string; player: boolean }>;
  checkSitting(live: LiveMatch, seat: Seat, caller: Caller): Promise<void>;
  /** When a player's holiday ends, if they are on one. */
  holidayOf(playerId: string): Promise<number | undefined>;
  checkSpeaking(playerId: string): Promise<void>;
  /** The id by which someone with no cookie can be muted. `who` is all that tells them from others. */
  idOfStranger(who: string): Promise<string>;
}

/** What a handler has to work with. */
export interface Context<Who extends Viewer = Viewer> {
  live: LiveMatch;
  /** As it is when the command's turn comes. */
  match: Match;
  caller: Caller;
  seat: Who;
  isHost: boolean;
  signal: AbortSignal;
  store: Store;
  rates: Rates;
  lobby: Lobby;
  clock: Clock;
  policy: PlayerPolicy;
  credentials: CredentialWatch;
}

type ContextOf<N extends CommandName> = Context<Commands[N]["who"] extends "seat" ? Seat : Viewer>;

/** A handler that gives nothing is answered as its entry says: with the caller's new snapshot, or with `{}`. */
export type Handler<N extends CommandName> = (
  context: ContextOf<N>,
  request: Request<N>,
) => Answer<N> | undefined | Promise<Answer<N> | undefined>;

/** What makes a repeat of this request do nothing, if it came with an id or a key. */
export function onceOf(
  { principal, key }: Caller,
  { type, id = key }: { type: string; id?: string },
): string | undefined {
  return id === undefined ? undefined : hash(idOf(principal), type, id).slice(0, 22);
}

/** A handler from a function that checks a request and proposes its change, or null if there is nothing to change. */
export function changing<N extends CommandName>(
  propose: (context: ContextOf<N>, request: Request<N>) => Proposal | null | Promise<Proposal | null>,
): Handler<N> {
  return async (context, request) => {
    const { live, caller, rates } = context;
    const once = onceOf(caller, request);
    if (once && live.hasDone(once)) return;
    await rates.spend("changesPerSeat", `${live.id} ${idOf(caller.principal) ?? caller.address}`);
    const proposal = await propose(context, request);
    if (proposal) await live.commit({ ...proposal, once });
  };
}
