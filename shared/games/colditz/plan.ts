import type { Equipment, Part, TunnelId, Wing } from "./cards.ts";

/**
 * The castle as data: board.ts builds the graph from it, and the client draws it. One unit is one step on the grid,
 * x runs east and y south. Spots are written "x,y", several with spaces between, and "16..25,11" is a run of them.
 */
export type Spots = string;
export type Point = readonly [x: number, y: number];
export type Box = readonly [x: number, y: number, width: number, height: number];
export type Zone = "inner" | "outer" | "outside";

export const PLAN_SIZE = { width: 45, height: 34 };

interface Ground {
  zone: Zone;
  /** Neighbouring spots are linked when they have the same floor. */
  floor: string;
  spots: Spots;
}

/** COL-103, COL-105. A spot belongs to the first ground that names it, so the Appel circles are ids 0 to 23. */
export const GROUNDS = {
  appel: { zone: "inner", floor: "courtyard", spots: "18..23,14..17" },
  courtyard: { zone: "inner", floor: "courtyard", spots: "16..25,11..20" },
  passage: { zone: "inner", floor: "courtyard", spots: "26,11 26,20 23,21" },
  nook: { zone: "inner", floor: "courtyard", spots: "17..18,10 26,14..15 17..18,21 15,13..14" },
  causeway: { zone: "outer", floor: "causeway", spots: "23,23..24 21..28,25..26 28,20 29,20..24 28,24" },
  kommandantur: {
    zone: "outer",
    floor: "kommandantur",
    spots: "30,26 31..36,21..22 31..32,23..24 35..36,23..24 31..36,25..27 33..37,28 32,20 34,14..20 32..33,14 32,13",
  },
  northTerrace: { zone: "outer", floor: "terrace", spots: "8..32,4 21..23,5 32,5..11" },
  westTerrace: { zone: "outer", floor: "terrace", spots: "7,4..22 8,15..17" },
  lowerTerrace: { zone: "outer", floor: "terrace", spots: "7,23..26 8..19,26 14..19,27" },
  westRoof: { zone: "outer", floor: "westRoof", spots: "9..10,12" },
  eastRoof: { zone: "outer", floor: "eastRoof", spots: "32,17..18" },
  lawn: { zone: "outer", floor: "lawn", spots: "10,20..24 9,21..23" },
} as const satisfies Record<string, Ground>;
export type GroundId = keyof typeof GROUNDS;

export interface Room {
  wing: Wing;
  symbol: Equipment | Part;
  walls: Box;
  doorway: Spots;
  spots: Spots;
  label: Point;
  sign: Point;
}

/** COL-104. */
// prettier-ignore
export const ROOMS = {
  washroom:   { wing: "north", symbol: "compass",   walls: [13, 7, 4, 3],  doorway: "16,10", spots: "14..16,9 16,8",    label: [14.5, 7],    sign: [14, 8] },
  dentist:    { wing: "north", symbol: "key",       walls: [17, 7, 4, 3],  doorway: "20,10", spots: "20,7..9 19,9",     label: [18, 7],      sign: [17.8, 8.2] },
  laundry:    { wing: "north", symbol: "disguise",  walls: [21, 7, 3, 3],  doorway: "22,10", spots: "21..23,9",         label: [22, 7],      sign: [22, 8] },
  canteen:    { wing: "north", symbol: "food",      walls: [24, 7, 3, 3],  doorway: "24,10", spots: "24,8..9 25,9",     label: [25.3, 7],    sign: [25.6, 8] },
  store:      { wing: "east",  symbol: "rope",      walls: [27, 8, 4, 3],  doorway: "26,10", spots: "27..29,10 27,9",   label: [28.5, 8],    sign: [29.4, 9] },
  interview:  { wing: "east",  symbol: "documents", walls: [27, 11, 4, 3], doorway: "26,13", spots: "27..29,13",        label: [28.5, 11],   sign: [28.5, 12] },
  kitchen:    { wing: "east",  symbol: "cutters",   walls: [27, 14, 4, 3], doorway: "26,16", spots: "27..28,15..16",    label: [28.5, 14],   sign: [29.6, 15.4] },
  orderlies:  { wing: "east",  symbol: "pass",      walls: [27, 17, 4, 3], doorway: "26,18", spots: "27..30,18",        label: [28.5, 17],   sign: [28.5, 18.95] },
  officers:   { wing: "south", symbol: "compass",   walls: [24, 22, 4, 3], doorway: "25,21", spots: "25..27,22 26,23",  label: [24.8, 23.7], sign: [24.05, 22.3] },
  showers:    { wing: "south", symbol: "key",       walls: [20, 22, 3, 3], doorway: "21,21", spots: "20..22,22",        label: [21, 24],     sign: [21, 23] },
  guardHouse: { wing: "south", symbol: "pass",      walls: [17, 22, 3, 3], doorway: "19,21", spots: "19,22..24 18,22",  label: [17.6, 23.8], sign: [17.1, 22.6] },
  theatre:    { wing: "south", symbol: "disguise",  walls: [13, 22, 4, 3], doorway: "16,21", spots: "14..16,22 16,23",  label: [14.5, 24],   sign: [14.2, 23] },
  sickBay:    { wing: "west",  symbol: "cutters",   walls: [11, 19, 4, 3], doorway: "15,19", spots: "12..14,19 14,20",  label: [12.5, 21],   sign: [12.3, 20] },
  parcels:    { wing: "west",  symbol: "food",      walls: [11, 16, 4, 3], doorway: "15,17", spots: "13..14,17..18",    label: [12.5, 16],   sign: [11.5, 17.4] },
  chapel:     { wing: "west",  symbol: "rope",      walls: [11, 13, 4, 3], doorway: "15,15", spots: "11..14,15",        label: [12.5, 13],   sign: [12.5, 14] },
  office:     { wing: "west",  symbol: "documents", walls: [11, 10, 4, 3], doorway: "15,12", spots: "12..14,12 14,11",  label: [12.5, 10],   sign: [12.2, 11] },
} as const satisfies Record<string, Room>;
export type RoomId = keyof typeof ROOMS;

/** COL-106. A gate is linked to the ground on each side of it. */
export const GATES = {
  innerGate: { spot: "23,22", needs: "pass" },
  postern: { spot: "27,20", needs: "key" },
  arch: { spot: "29,26", needs: "key" },
  terraceGate: { spot: "32,12", needs: "key" },
  mainGate: { spot: "35,29", needs: "pass" },
  parkGate: { spot: "38,28", needs: "pass" },
} as const satisfies Record<string, { spot: Spots; needs: Equipment }>;
export type GateId = keyof typeof GATES;

/** COL-107. */
export const DROPS = {
  dentistWindow: { from: "20,7", to: "20,4", feet: 60 },
  guardHouseWindow: { from: "19,24", to: "18,26", feet: 60 },
  officersWindow: { from: "26,23", to: "27,25", feet: 30 },
  causewayWall: { from: "21,26", to: "19,26", feet: 30 },
  officeWindow: { from: "12,12", to: "10,12", feet: 30 },
  westEaves: { from: "9,12", to: "7,12", feet: 30 },
  orderliesWindow: { from: "30,18", to: "32,17", feet: 30 },
  eastEaves: { from: "32,18", to: "32,20", feet: 30 },
  sickBayWindow: { from: "12,19", to: "10,20", feet: 30 },
  lawnWall: { from: "10,24", to: "10,26", feet: 30 },
  moatParapet: { from: "36,23", to: "38.4,23", feet: 30 },
  southWall: { from: "15,27", to: "15,29.4", feet: 60 },
  westWall: { from: "7,26", to: "4.6,26", feet: 60 },
} as const satisfies Record<string, { from: Spots; to: Spots; feet: 30 | 60 }>;

/** COL-108. */
export const WIRE = {
  northWire1: { from: "26,4", to: "26,2" },
  northWire2: { from: "28,4", to: "28,2" },
  westWire1: { from: "7,18", to: "5,18" },
  westWire2: { from: "7,20", to: "5,20" },
} as const satisfies Record<string, { from: Spots; to: Spots }>;

export const SEARCHLIGHTS: readonly Spots[] = ["21..23,4..5", "7..8,15..17", "9..10,21..23", "33..35,27..28"];

/** COL-109. The circles are in order from the entrance, and both alcoves open off the first. */
export const TUNNELS = {
  chapel: {
    entrance: "11,15",
    spots: "9.9,15 9.6,14.1 8.7,13.75 7.95,13.1 6,13 5.1,12.6 4.2,13 4.25,13.95 5.15,14.3 4.6,15.1",
    alcoves: "9.95,16 9.1,15.55",
    exit: "5,16",
  },
  canteen: {
    entrance: "24,8",
    spots: "24.6,5.9 25.55,5.6 26.5,5.9 27.45,6.2 28.4,6 29.1,5.25",
    alcoves: "23.65,5.9 24.3,4.95",
    exit: "29,4",
  },
  theatre: {
    entrance: "14,22",
    spots: "11.95,22.6 11.95,23.6 11.7,24.55 12.5,25.1 13.45,25.1 14.4,25.1 15.35,25.1",
    alcoves: "11.05,22.2 11.1,23.15",
    exit: "16,26",
  },
} as const satisfies Record<TunnelId, { entrance: Spots; spots: Spots; alcoves: Spots; exit: Spots }>;

interface Road {
  /** The path is this many circles, spaced evenly along a curve through `via`. The last is the target. */
  circles: number;
  via: Spots;
  /** Short paths that lead to its first circle. */
  feeders?: readonly Spots[];
  gate?: GateId;
}

/** COL-110. */
export const ROADS = {
  townRoad: { circles: 16, via: "35,30.1 34.4,31.6 31,31 27.5,32 24,31.2 21.2,31.7", gate: "mainGate" },
  park: { circles: 16, via: "39.1,28 41.5,28.8 43.2,26.4 41.2,23.8 42.9,20.6 42.4,17", gate: "parkGate" },
  riverbank: { circles: 10, via: "38.4,23 39.6,21.2 38,18.2 39,14.4" },
  woods: { circles: 14, via: "26,2 23.5,1.2 20,2.2 16.5,1.1 13.2,1.7", feeders: ["28,2 27,2"] },
  orchard: { circles: 13, via: "5,18 3,18.3 1.9,16 2.7,12.8 1.8,10.4 2.7,8.2", feeders: ["5,20 5,19", "5,16 5,17"] },
  railway: { circles: 13, via: "15,29.4 13,30.8 10,29.7 7,30.9 3.8,30.6" },
  mill: { circles: 9, via: "4.6,26 3.2,27.5 1.4,26.4 2.7,24.2 2.2,21.9" },
} as const satisfies Record<string, Road>;
export type TargetId = keyof typeof ROADS;

export const POSTS = {
  inner: "21,19 20,12 17,19 24,12 24,19 17,12",
  outer: "32,25 17,4 7,14 11,26 24,25 34,21 32,4 19,27 7,9 36,26 29,22 34,16",
};
export const OUTER_SAFE: Spots = "31,27 36,21";
export const RELEASE = { inner: "17,13", outer: "25,26" };
export const STAFF_CAR: Spots = "31,22";

/** The boxes off the graph. */
export const BOXES = {
  barracks: [34, 7, 5, 5],
  innerCells: [8.4, 5.6, 4, 4],
  outerCells: [22.4, 28.05, 7, 2],
} as const satisfies Record<string, Box>;

export function pointsOf(spots: Spots): Point[] {
  const run = (text = ""): number[] => {
    const [from = 0, to = from] = text.split("..").map(Number);
    return Array.from({ length: to - from + 1 }, (_, step) => from + step);
  };
  return spots.split(" ").flatMap((spot) => {
    const [xs, ys] = spot.split(",");
    return run(ys).flatMap((y) => run(xs).map((x): Point => [x, y]));
  });
}
