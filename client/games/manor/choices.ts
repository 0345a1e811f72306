// Where each word of an action is picked: on the board, in the dock, or on a button in the bar.
import { DIRECTIONS, type Direction } from "../../../shared/core/compass.ts";
import { must, nth, ranked } from "../../../shared/core/lists.ts";
import { nextWords, type Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Character, Item } from "../../../shared/games/manor/cards.ts";
import {
  beyondDoorway,
  cellNamed,
  doorsWord,
  waysToLay,
  type Colour,
  type Room,
  type Tile,
} from "../../../shared/games/manor/house.ts";
import type { Ritual } from "../../../shared/games/manor/rituals.ts";
import { cardName, say } from "../../../shared/games/manor/words.ts";
import { tokenWords } from "./reading.ts";
import { studied, type Scene } from "./scene.ts";

/** What a path's next word names. */
export type Wanted = "cell" | "door" | "landing" | "line" | "dock" | "seat" | "discard" | "other";

const AFTER_VERB: Record<string, Wanted[]> = {
  start: ["cell"],
  line: ["line"],
  collapse: ["cell"],
  place: ["dock", "cell"],
  keep: ["dock"],
  walk: ["cell"],
  slide: ["cell", "landing"],
  rotate: ["cell"],
  demolish: ["cell"],
  steal: ["seat", "discard"],
  barricade: ["door"],
  unbar: ["door"],
  claim: ["other", "other", "discard"],
  search: ["discard"],
  play: ["dock"],
};
const AFTER_CARD: Partial<Record<Item, Wanted[]>> = {
  crowbar: ["door"],
  planks: ["door"],
  chalk: ["cell"],
  hiddenDoor: ["cell"],
  spiritBoard: ["seat"],
  hex: ["seat"],
  poltergeist: ["seat", "cell"],
};

export function wantedAfter([verb = "", ...words]: Path): Wanted {
  const wanted =
    verb === "play" && words.length > 0
      ? AFTER_CARD[words[0] as Item]?.[words.length - 1]
      : AFTER_VERB[verb]?.[words.length];
  return wanted ?? "other";
}

/** Verbs with no button: the board or the dock offers what follows them straight away. */
const IMPLIED = ["start", "line", "collapse", "place", "keep", "walk", "play", "claim"];

export function elsewhere(path: Path): boolean {
  if (path.length === 1) return IMPLIED.includes(nth(path, 0));
  return !["seat", "discard", "other"].includes(wantedAfter(path.slice(0, -1)));
}

/** The path with every word added that has no alternative. */
export function onlyWay({ offers }: Scene, path: Path): Path {
  let longer = path;
  for (let words = nextWords(offers, longer); words.length === 1; words = nextWords(offers, longer))
    longer = [...longer, ...words];
  return longer;
}

/** The path whose next words the board offers. While a room is being turned, another cell can still be picked. */
export function boardDraft({ offers, draft }: Scene): Path {
  const [verb = nextWords(offers).find((word) => IMPLIED.includes(word) && word !== "claim") ?? ""] = draft;
  if (verb === "rotate" || verb === "start") return [verb];
  if (verb !== "place") return draft.length > 0 ? draft : [verb];
  const tiles = draft.length > 1 ? [nth(draft, 1)] : nextWords(offers, [verb]);
  return tiles.length === 1 ? [verb, ...tiles] : [verb];
}

/** A new room first lies the way that joins the player's own room, and then most others. */
export function turnings([verb, tile, name]: Path, words: string[], { table }: Scene): string[] | null {
  if (verb === "rotate" && tile) return words;
  // Characters differ only in looks, so the player is dealt one, and may swap it.
  if (verb === "start" && tile) return words;
  const cell = cellNamed(name);
  if (verb !== "place" || cell === undefined) return null;
  const ways = waysToLay(tile as Tile, 0);
  const joins = (room: Room): number =>
    DIRECTIONS.map((side) => beyondDoorway(table.house.with(cell, room), cell, side)).reduce<number>(
      (sum, next) => sum + (next === null ? 0 : next === table.players[table.active]?.at ? 5 : 1),
      0,
    );
  const first = ways.indexOf(must(ranked(ways, joins)[0]));
  return [...ways.slice(first), ...ways.slice(0, first)].map(({ doors }) => doorsWord(doors));
}

export const turnLabel = ([verb]: Path): Phrase | null => (verb === "start" ? say("label.otherLook") : null);

type Labelled = "discover" | "slide" | "rotate" | "demolish" | "barricade" | "unbar" | "escape" | "search";

export function label(path: Path): Phrase {
  const [verb, word] = [nth(path, 0), nth(path, path.length - 1)];
  if (path.length === 1)
    return verb === "steal" || verb === "pass" ? say(`verb.${verb}`) : say(`label.${verb as Labelled}`);
  const wanted = wantedAfter(path.slice(0, -1));
  if (wanted === "seat") return say("label.seat", { who: { seat: Number(word) } });
  if (wanted === "discard") return say("label.discard", { card: cardName(word as Item) });
  if (verb === "start") return say(`character.${word as Character}`);
  if (verb === "claim")
    return path.length === 2 ? say(`ritual.${word as Ritual}`) : say("label.cells", { cells: word.split("-") });
  if (verb === "play") return say(`colour.${word as Colour}`);
  return verb === "rotate"
    ? say(word === "cw" ? "spin.cw" : "spin.ccw")
    : say("label.cells", { cells: [...word].map((side) => say(`direction.${side as Direction}`)) });
}

export function guidance({ draft }: Scene): Phrase | null {
  if (draft.length === 0 || (IMPLIED.includes(nth(draft, 0)) && draft.length === 1) || draft[0] === "place")
    return null;
  const wanted = wantedAfter(draft);
  if (wanted === "cell") return say(draft[0] === "slide" ? "hint.slide" : "hint.room");
  if (wanted === "other") return draft[0] === "start" ? null : say("hint.other");
  return wanted === "dock" || wanted === "line" ? null : say(`hint.${wanted}`);
}

/** Reads out the ritual token that is pointed at. */
export function caption(scene: Scene): Phrase | null {
  const token = scene.table.rituals.find(({ ritual }) => ritual === studied.value);
  return token ? tokenWords(scene, token) : null;
}

/** A discard from a full hand is the last word of another action. */
export const asksFirst = (action: Path): boolean => wantedAfter(action.slice(0, -1)) === "discard";
