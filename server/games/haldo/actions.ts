import { KEEPERS, type ActionCard, type Keeper } from "../../../shared/games/haldo/cards.ts";
import { nth } from "../../../shared/core/lists.ts";
import { LEAF, menu, oneOf, type Offers, type Path } from "../../../shared/core/offers.ts";
import { centralSites } from "./cottages.ts";
import { checkVictory } from "./damage.ts";
import {
  burnCost,
  burrows,
  canHide,
  chomp,
  chompCost,
  enter,
  fuels,
  powerTargets,
  steps,
  tileOffers,
  usePower,
  type Fuel,
  type Posture,
} from "./dragon.ts";
import { burnCottage, burnTile, ignite } from "./fire.ts";
import { itemOffers, useItem } from "./items.ts";
import { activePlayer, namedTile, recharge, type State, type Turn } from "./state.ts";
import { chooseCard, endTurn, finishLand, passTurn, placeCottage } from "./turns.ts";

const POSTURES: Posture[] = ["standing", "fallen"];
const BURN = { tile: burnTile, cottage: burnCottage, peasant: ignite };

function meals(state: State): Posture[] {
  const { land, now } = state;
  return chompCost(state) <= now.ap ? POSTURES.filter((posture) => land[posture].includes(land.trogdor)) : [];
}

/** The verb and its object. Burning and chomping name both in one word, such as "burn-tile", to be one click. */
export function partsOf(path: Path): Path {
  return path.length === 1 ? nth(path, 0).split("-") : path;
}

/** What the active player may do. */
export function offers(state: State): Offers | null {
  const { now } = state;
  switch (state.phase) {
    case "cottages":
      return menu({ random: LEAF, cottage: tileOffers(centralSites(state.land)) });
    case "keeper":
      return menu({ keeper: oneOf(KEEPERS.filter((each) => !state.players.some(({ keeper }) => keeper === each))) });
    case "card":
      return oneOf(["play", "discard"], () => oneOf(activePlayer(state).hand));
    case "act":
      return menu({
        ...oneOf(fuels(state).flatMap((fuel) => (burnCost(state, fuel) <= now.ap ? `burn-${fuel}` : []))),
        ...oneOf(meals(state).map((posture) => `chomp-${posture}`)),
        move: now.ap > 0 && tileOffers(steps(state)),
        burrow: now.ap > 0 && tileOffers(burrows(state)),
        power: tileOffers(powerTargets(state)),
        item: itemOffers(state),
        hide: now.ap > 0 && canHide(state) && LEAF,
        end: LEAF,
      });
  }
}

export function costOf(state: State, [verb, word]: Path): number {
  if (verb === "burn") return burnCost(state, word as Fuel);
  if (verb === "chomp") return chompCost(state);
  return verb === "move" || verb === "burrow" || verb === "hide" ? 1 : 0;
}

function act(state: State, path: Path, turn: Turn): void {
  const [verb, word] = path;
  const { land } = state;
  state.now.ap -= costOf(state, path);
  switch (verb) {
    case "move":
      return enter(state, namedTile(word), "step", turn);
    case "burrow":
      return enter(state, namedTile(word), "burrow", turn);
    case "burn":
      return BURN[word as Fuel](state, land.trogdor, turn);
    case "chomp":
      return chomp(state, word as Posture, turn);
    case "power":
      return usePower(state, namedTile(word), turn);
    case "item":
      return useItem(state, path.slice(1), turn);
    case "hide":
      land.hidden = true;
      turn.emit({ type: "hid", tile: land.trogdor });
      recharge(state, "hide", turn);
      return endTurn(state, turn);
    default:
      return endTurn(state, turn);
  }
}

export function apply(state: State, path: Path, turn: Turn): void {
  const [verb, word] = path;
  switch (state.phase) {
    case "cottages":
      return verb === "random" ? finishLand(state, turn) : placeCottage(state, namedTile(word), turn);
    case "keeper":
      activePlayer(state).keeper = word as Keeper;
      turn.emit({ type: "keeperChosen", seat: state.active, keeper: word as Keeper });
      return passTurn(state, turn);
    case "card":
      return chooseCard(state, word as ActionCard, verb === "play", turn);
    case "act":
      act(state, partsOf(path), turn);
      return checkVictory(state);
  }
}
