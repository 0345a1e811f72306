// Set-ups as the worked examples write them: "archer a3; Trogdor c2; tunnel c3 b5; direction N".
import { DIRECTIONS, type Direction } from "../../core/compass.ts";
import { nth, unique } from "../../core/lists.ts";
import type { March } from "./cards.ts";
import { TUNNEL_EXITS, type TunnelExit } from "./flight.ts";
import { bareLand, NOWHERE, tileName, tileNamed, TILES, tilesOf, type Land, type Terrain, type Tile } from "./land.ts";

export interface Setup {
  land: Land;
  direction: Direction;
  /** The top movement cards' paths, first drawn first. */
  next: March[];
  /** Without it, an arrow leaves a tunnel the way that it went in. */
  exit?: TunnelExit;
}

export type Fault =
  | "word"
  | "tile"
  | "oneTile"
  | "twice"
  | "terrain"
  | "tunnels"
  | "knights"
  | "direction"
  | "exit"
  | "path"
  | "meter"
  | "alone"
  | "archer";

/** `part` is the text between two semicolons or line breaks, as it was written. */
export class Unreadable extends Error {
  constructor(
    readonly part: string,
    readonly fault: Fault,
  ) {
    super(`${fault}: ${part}`);
  }
}

/** Reads the words after a keyword into the set-up. */
type Reader = (setup: Setup, words: string[], fail: (fault: Fault) => never) => void;

const MAX_KNIGHTS = 2;
const ONCE = ["archer", "trogdor", "troghammer", "direction", "meter", "exit"];

const onTiles =
  (read: (land: Land, tiles: Tile[], fail: (fault: Fault) => never) => void): Reader =>
  ({ land }, words, fail) => {
    if (words.length === 0) fail("tile");
    read(land, words.join() === "none" ? [] : words.map((word) => tileNamed(word) ?? fail("tile")), fail);
  };

const piece = (name: "archer" | "trogdor" | "hammer"): Reader =>
  onTiles((land, tiles, fail) => (land[name] = tiles.length === 1 ? nth(tiles, 0) : fail("oneTile")));

const ground = (terrain: Terrain): Reader =>
  onTiles((land, tiles, fail) => {
    for (const tile of unique(tiles)) {
      land.terrain[tile] = land.terrain[tile] === "plain" || land.terrain[tile] === terrain ? terrain : fail("terrain");
    }
  });

const merged = (...lists: Tile[][]): Tile[] => TILES.filter((tile) => lists.flat().includes(tile));

const READERS: Record<string, Reader> = {
  archer: piece("archer"),
  trogdor: piece("trogdor"),
  troghammer: piece("hammer"),
  mountain: ground("mountain"),
  tunnel: ground("tunnel"),
  lake: ground("lake"),
  forest: ground("forest"),
  knight: onTiles((land, tiles, fail) => land.knights.push(...tiles) > MAX_KNIGHTS && fail("knights")),
  standing: onTiles((land, tiles) => land.standing.push(...tiles)),
  fallen: onTiles((land, tiles) => land.fallen.push(...tiles)),
  cottage: onTiles((land, tiles) => (land.cottages = merged(land.cottages, tiles))),
  blaze: onTiles((land, tiles) => {
    land.cottages = merged(land.cottages, tiles);
    land.flaming = merged(land.flaming, tiles);
  }),
  burnt(setup, words, fail) {
    const allBut = /^all ?-? ?but ?(.*)/.exec(words.join(" "));
    const read = onTiles((land, tiles) => {
      for (const tile of TILES) land.burnt[tile] ||= tiles.includes(tile) === !allBut;
    });
    read(setup, allBut ? (allBut[1] || "none").split(" ") : words, fail);
  },
  hidden: ({ land }, words, fail) => (land.hidden = words.length === 0 || fail("alone")),
  meter: ({ land }, words, fail) => (land.meter = /^\d{1,3}$/.test(words.join()) ? Number(words[0]) : fail("meter")),
  direction: (setup, words, fail) =>
    (setup.direction = DIRECTIONS.find((each) => each === words.join().toUpperCase()) ?? fail("direction")),
  exit: (setup, words, fail) => (setup.exit = TUNNEL_EXITS.find((each) => each === words.join()) ?? fail("exit")),
  next(setup, words, fail) {
    if (words.length === 0 || !words.every((word) => /^[nesw]{1,25}$/.test(word))) fail("path");
    setup.next.push(...words.map((word) => word.toUpperCase()));
  },
};

/** A line break ends a part as a semicolon does, unless the next line goes on with that part's tiles or words. */
const PART_END = /;|\n(?!\s*(?:[a-z]\d|\d+|[nesw]+|all|all-?but|but|none|entry|launch)\b)/i;

/** The names on the laboratory's buttons, where they differ from the keywords. */
const ALIASES: [RegExp, string][] = [
  [/^(standing\s+)?peasants?\b/, "standing"],
  [/^fallen\s+peasants?\b/, "fallen"],
  [/^flaming\s+cottages?\b/, "blaze"],
];

/** Letter case and spacing are free. Throws `Unreadable`. */
export function readSetup(text: string): Setup {
  const setup: Setup = { land: bareLand(), direction: "N", next: [] };
  const seen = new Map<string, string>();
  for (const part of text.split(PART_END).map((each) => each.trim())) {
    const plain = ALIASES.reduce((words, [alias, keyword]) => words.replace(alias, keyword), part.toLowerCase());
    const [keyword, ...words] = plain.match(/[^\s,]+/g) ?? [];
    if (keyword === undefined) continue;
    const fail = (fault: Fault): never => {
      throw new Unreadable(part, fault);
    };
    if (ONCE.includes(keyword) && seen.has(keyword)) fail("twice");
    seen.set(keyword, part);
    ((Object.hasOwn(READERS, keyword) && READERS[keyword]) || fail("word"))(setup, words, fail);
  }
  const tunnels = tilesOf(setup.land, "tunnel").length;
  if (tunnels !== 0 && tunnels !== 2) throw new Unreadable(seen.get("tunnel") ?? "", "tunnels");
  if (!seen.has("archer")) throw new Unreadable("archer", "archer");
  return setup;
}

/** The laboratory's page follows a match's rule for tunnels unless it is told otherwise. The route needs it said. */
export function asInAMatch(text: string): string {
  return readSetup(text).exit ? text : `${text}; exit launch`;
}

export function writeSetup({ land, direction, next, exit }: Setup): string {
  const places: Record<string, Tile[]> = {
    archer: [land.archer],
    Trogdor: land.trogdor === NOWHERE ? [] : [land.trogdor],
    Troghammer: land.hammer === null ? [] : [land.hammer],
    knight: land.knights,
    standing: land.standing,
    fallen: land.fallen,
    cottage: land.cottages.filter((tile) => !land.flaming.includes(tile)),
    blaze: land.flaming,
    ...Object.fromEntries(
      (["tunnel", "mountain", "lake", "forest"] as const).map((each) => [each, tilesOf(land, each)]),
    ),
    burnt: TILES.filter((tile) => land.burnt[tile]),
  };
  return [
    ...Object.entries(places).map(([word, tiles]) => tiles.length > 0 && `${word} ${tiles.map(tileName).join(" ")}`),
    land.hidden && "hidden",
    land.meter !== bareLand().meter && `meter ${land.meter}`,
    `direction ${direction}`,
    exit && `exit ${exit}`,
    next.length > 0 && `next ${next.join(" ")}`,
  ]
    .filter(Boolean)
    .join("; ");
}
