import { KEYS_TO_ESCAPE } from "../../../shared/games/manor/cards.ts";
import { stepsFrom } from "../../../shared/games/manor/house.ts";
import { range } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Forecast, Side } from "../../engine/game.ts";
import { canUseKeys, isAsked } from "./escape.ts";
import { FAR, starts } from "./prospects.ts";
import { menace, progress, runnerOf } from "./race.ts";
import { activePlayer, exitCell, mayUseItems, playerAt, rivalsOf, type State } from "./state.ts";
import weights from "./weights.json" with { type: "json" };

/** The rivals who have played a card that stops an escape, or still could, less one for each Hex that would silence them first. */
function opposition(state: State, seat: Seat): number {
  const unlocking = state.step.phase === "lastChance" && seat === state.active;
  const canPush = stepsFrom(state.house, exitCell(state)).length > 0;
  const stopping = rivalsOf(state, seat).filter((rival) => {
    const inHand = !unlocking || isAsked(state, rival) ? playerAt(state, rival).hand : [];
    const played = state.held.flatMap(({ by, on, card }) => (by === rival && on === seat ? card : []));
    const stops = (card: string): boolean =>
      card === "hex" || (card === "poltergeist" && canPush) || (card === "coldSpot" && state.actions === 1);
    return mayUseItems(state, rival) && [...inHand, ...played].some(stops);
  });
  const hexes = unlocking ? 0 : playerAt(state, seat).hand.filter((card) => card === "hex").length;
  return Math.max(0, stopping.length - hexes);
}

/** Keys that are in the lock count as their owner's. */
function withKeysInHand(state: State): State {
  if (state.step.phase !== "lastChance") return state;
  const player = activePlayer(state);
  const hand = [...player.hand, ...range(KEYS_TO_ESCAPE).map(() => "key" as const)];
  return { ...state, players: state.players.with(state.active, { ...player, hand }) };
}

function sides(actual: State): Side[] {
  const state = withKeysInHand(actual);
  const seats = range(state.players.length).filter((seat) => !playerAt(state, seat).resigned);
  const { phase } = state.step;
  if (phase === "start") return seats.map((seat) => ({ seats: [seat], signs: {} }));
  const begun = starts(state, FAR);
  const race = seats.map((seat) => runnerOf(state, seat, seat, state.active, begun));
  return race.map((runner) => {
    const rivals = race.filter((rival) => rival !== runner);
    const ready =
      runner.keys >= KEYS_TO_ESCAPE && mayUseItems(state, runner.seat) && !(runner.moving && state.keysUsed);
    const opposed = opposition(state, runner.seat) > 0;
    const actions = runner.moving ? state.actions : 0;
    const food = playerAt(state, runner.seat).hand.filter((card) => card === "food").length;
    const inReach = ready && runner.moving && Math.ceil(runner.exit) < actions + food;
    const atDoor = runner.moving && (phase === "lastChance" || (phase === "act" && canUseKeys(state)));
    const signs = {
      progress: progress(runner),
      menace: Math.max(0, ...rivals.map((rival) => menace(runner, rival))),
      keys: runner.keys,
      ready: Number(ready),
      unopposed: Number(runner.keys >= KEYS_TO_ESCAPE && !opposed),
      nearExit: ready ? Math.exp(-runner.exit / 2.5) : 0,
      nearRitual: Math.exp(-Math.max(0, runner.ritual - actions) / 4),
      claiming: Number(runner.moving && runner.ritual === 0),
      items: runner.worth / 10,
      stoppers: runner.stoppers,
      moving: Number(runner.moving),
      actions: actions / 3,
      escaping: Number(inReach && !opposed),
      contested: Number(inReach && opposed),
    };
    return { seats: [runner.seat], signs, atOnce: Number(atDoor && !opposed) };
  });
}

export const forecast: Forecast<State> = { sides, weights, depth: { rounds: 2, actions: 7000 } };
