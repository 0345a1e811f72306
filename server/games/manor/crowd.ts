// The estimate at a table of three or four, where a key must outlast several rivals' turns and spoiling one rival helps the others.
import { ACTIONS_PER_TURN, KEYS_TO_ESCAPE } from "../../../shared/games/manor/cards.ts";
import { nth } from "../../../shared/core/lists.ts";
import weights from "./crowd-weights.json" with { type: "json" };
import { upToOne, type Race, type Runner } from "./race.ts";

/** Added to the fitted weights. The fit watches only `normal` play, and finds a key worth next to nothing. */
const KEY_BONUS: Record<string, number> = { firstKey: 0.2, secondKey: 0.2, nextKey: 0.11 };
const WEIGHTS = Object.entries(weights).map(([name, weight]) => [name, weight + (KEY_BONUS[name] ?? 0)] as const);

const nearExit = ({ exit }: Runner): number => Math.exp(-exit / 2.5);

/** The share of a victim's hand that a thief could take in his next turn. */
function reach(thief: Runner, victim: Runner): number {
  if (victim.cards === 0) return 0;
  return Math.min(1, (ACTIONS_PER_TURN * Math.exp(-nth(thief.effort, victim.at) / 1.8)) / victim.cards);
}

/** What speaks for and against the first runner, when his turn is over. */
export function crowdSigns(race: Race): Record<string, number> {
  const own = nth(race, 0);
  const [first, second] = [upToOne(own.keys), upToOne(own.keys - 1)];
  let [safe, loot, danger, ritualLeft, rivalCards] = [1, 0, 0, 1, 0];
  for (const rival of race.slice(1)) {
    if (!own.locked) safe *= 1 - 0.8 * reach(rival, own);
    loot = Math.max(loot, reach(own, rival) * rival.keys);
    danger += upToOne(rival.keys - 1) * (0.3 + nearExit(rival));
    ritualLeft *= 1 - 0.6 * Math.exp(-rival.ritual / 4);
    rivalCards += rival.cards / (race.length - 1);
  }
  const nearRitual = Math.exp(-own.ritual / 4) * (1 - second);
  return {
    base: 1,
    seats: Math.log(race.length - 1),
    firstKey: first,
    secondKey: second,
    spareKeys: Math.max(0, own.keys - KEYS_TO_ESCAPE),
    firstKeySafe: first * safe,
    secondKeySafe: second * safe,
    nearExit: nearExit(own),
    wayOut: second * nearExit(own) * (0.5 + 0.5 * safe),
    hexReady: second * upToOne(own.hexes),
    nextKey: nearRitual * ritualLeft,
    lastKey: nearRitual * ritualLeft * first * safe,
    loot: loot * (1 - second),
    lastLoot: loot * first * (1 - second),
    danger,
    dangerAnswered: danger * upToOne(own.stoppers),
    items: own.worth / 10,
    cards: own.cards / 6,
    hexes: own.hexes,
    rivalCards: rivalCards / 6,
  };
}

/** The first runner's chance of winning. `bench/manor-crowd.ts` fits the weights. */
export function chanceInCrowd(race: Race): number {
  const signs = crowdSigns(race);
  let logOdds = 0;
  for (const [name, weight] of WEIGHTS) logOdds += weight * (signs[name] ?? 0);
  return 1 / (1 + Math.exp(-logOdds));
}
