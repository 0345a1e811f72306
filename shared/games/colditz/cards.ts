export const EQUIPMENT = ["rope", "key", "pass", "cutters"] as const;
export type Equipment = (typeof EQUIPMENT)[number];
export type Stock = Record<Equipment, number>;

export const PARTS = ["food", "disguise", "documents", "compass"] as const;
export type Part = (typeof PARTS)[number];

export const NATIONS = ["american", "british", "dutch", "french", "polish"] as const;
export type Nation = (typeof NATIONS)[number];

export const WINGS = ["north", "east", "south", "west"] as const;
export type Wing = (typeof WINGS)[number];

export const TUNNEL_IDS = ["chapel", "canteen", "theatre"] as const;
export type TunnelId = (typeof TUNNEL_IDS)[number];

/** COL-13. */
export const HAND_LIMIT = 3;
/** COL-79. */
export const BONUS_PIPS = 4;
/** COL-71. */
export const SPRINT_PIPS = 10;
/** COL-67. */
export const CONTRABAND_ROPES = 2;
/** COL-63. */
export const KITS = 5;
export const SUPPLY: Readonly<Stock> = { rope: 28, key: 6, pass: 6, cutters: 10 };
/** COL-88. */
export const DO_OR_DIE: readonly number[] = [3, 4, 4, 5, 6];

export type OpportunityFace = { count: number } & (
  | { kind: "release" | "hideaway" | "sprint" | "diversion" | "cover" | "car" }
  | { kind: "parts"; parts: readonly [Part, Part] }
  | { kind: "contraband"; item: Equipment }
  | { kind: "tunnel"; tunnel: TunnelId }
  | { kind: "errand"; wing: Wing }
);

/** COL-65 to COL-74. */
export const OPPORTUNITY = {
  release: { count: 4, kind: "release" },
  "food-disguise": { count: 1, kind: "parts", parts: ["food", "disguise"] },
  "food-documents": { count: 1, kind: "parts", parts: ["food", "documents"] },
  "food-compass": { count: 1, kind: "parts", parts: ["food", "compass"] },
  "disguise-documents": { count: 1, kind: "parts", parts: ["disguise", "documents"] },
  "disguise-compass": { count: 1, kind: "parts", parts: ["disguise", "compass"] },
  "documents-compass": { count: 1, kind: "parts", parts: ["documents", "compass"] },
  "contraband-rope": { count: 8, kind: "contraband", item: "rope" },
  "contraband-key": { count: 1, kind: "contraband", item: "key" },
  "contraband-pass": { count: 1, kind: "contraband", item: "pass" },
  "contraband-cutters": { count: 4, kind: "contraband", item: "cutters" },
  "tunnel-chapel": { count: 1, kind: "tunnel", tunnel: "chapel" },
  "tunnel-canteen": { count: 1, kind: "tunnel", tunnel: "canteen" },
  "tunnel-theatre": { count: 1, kind: "tunnel", tunnel: "theatre" },
  "errand-north": { count: 1, kind: "errand", wing: "north" },
  "errand-east": { count: 1, kind: "errand", wing: "east" },
  "errand-south": { count: 1, kind: "errand", wing: "south" },
  "errand-west": { count: 1, kind: "errand", wing: "west" },
  hideaway: { count: 1, kind: "hideaway" },
  sprint: { count: 8, kind: "sprint" },
  diversion: { count: 8, kind: "diversion" },
  cover: { count: 1, kind: "cover" },
  car: { count: 1, kind: "car" },
} as const satisfies Record<string, OpportunityFace>;
export type Opportunity = keyof typeof OPPORTUNITY;

export type SecurityFace = { count: number } & (
  | { kind: "appel" | "shakedown" | "alarm" | "shoot" }
  | { kind: "search"; wing: Wing }
  | { kind: "found"; tunnel: TunnelId }
);

/** COL-75 to COL-80. */
export const SECURITY = {
  appel: { count: 1, kind: "appel" },
  "search-north": { count: 2, kind: "search", wing: "north" },
  "search-east": { count: 2, kind: "search", wing: "east" },
  "search-south": { count: 2, kind: "search", wing: "south" },
  "search-west": { count: 2, kind: "search", wing: "west" },
  "found-chapel": { count: 1, kind: "found", tunnel: "chapel" },
  "found-canteen": { count: 1, kind: "found", tunnel: "canteen" },
  "found-theatre": { count: 1, kind: "found", tunnel: "theatre" },
  shakedown: { count: 1, kind: "shakedown" },
  alarm: { count: 1, kind: "alarm" },
  shoot: { count: 1, kind: "shoot" },
} as const satisfies Record<string, SecurityFace>;
export type Security = keyof typeof SECURITY;

export type Card = Opportunity | Security;
export const FACES: Readonly<Record<Card, OpportunityFace | SecurityFace>> = { ...OPPORTUNITY, ...SECURITY };

/** The cards that are neither Equipment nor held in the hand. */
export const PAPERS = ["kit", "do-or-die"] as const;

/** What Allies may trade (COL-82). */
export type Ware = Opportunity | Equipment | (typeof PAPERS)[number];

export function isOpportunity(ware: Ware): ware is Opportunity {
  return ware in OPPORTUNITY;
}

export function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(table) as Key[];
}

export function isEquipment(word: string): word is Equipment {
  return (EQUIPMENT as readonly string[]).includes(word);
}

export function emptyStock(): Stock {
  return { rope: 0, key: 0, pass: 0, cutters: 0 };
}

export function stockSize(stock: Stock): number {
  return stock.rope + stock.key + stock.pass + stock.cutters;
}
