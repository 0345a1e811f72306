import { TILES } from "../../../shared/games/haldo/land.ts";
import type { Forecast, Side } from "../../engine/game.ts";
import { cardWorth } from "./bot.ts";
import { landOdds } from "./bot-value.ts";
import { dangerOf, risk } from "./outlook.ts";
import { seatsInPlay, type State } from "./state.ts";
import weights from "./weights.json" with { type: "json" };

/** The players win together, or nobody does. */
function sides(state: State): Side[] {
  const { land, players, now, phase } = state;
  const green = TILES.filter((tile) => !land.burnt[tile]).length;
  const cottages = land.cottages.length - land.flaming.length;
  const work = green + cottages + land.standing.length + land.fallen.length;
  const held = players.flatMap(({ hand }) => hand).map((card) => cardWorth(state, card) - cardWorth(state, "stomp"));
  const ap = phase === "card" ? 5 : now.ap;
  const signs = {
    land: landOdds(land),
    logWork: Math.log(1 + work),
    standing: land.standing.length,
    health: Math.log(1 + land.meter),
    cards: held.reduce((sum, worth) => sum + worth, 0),
    ap: ap / 5,
    finishing: Math.min(2, ap / (1 + work)),
    // The last stand burns what it runs over, so with little work left even the last hit may win.
    lastStand: Math.exp(-work / 3),
    lastHit: Number(land.meter === 0),
    exposed: phase === "act" ? Math.min(8, risk(state, dangerOf(state))) / (4 * (1 + now.ap)) : 0,
    charged: players.filter((player) => player.charged).length / players.length,
    hammer: Number(state.hammerAwake),
    base: 1,
  };
  return [
    { seats: seatsInPlay(state), signs: phase === "cottages" || phase === "keeper" ? { settingUp: 1 } : signs },
    { seats: [], signs: {} },
  ];
}

export const forecast: Forecast<State> = { sides, weights, depth: { rounds: 2, actions: 7000 } };
