export const ITEMS = ["key", "antidote", "hammer", "scroll"] as const;
export type Item = (typeof ITEMS)[number];

/** STO-21: the items that win in the Throne Room. Each names its ending. */
export const REMEDIES = ["scroll", "antidote", "hammer"] as const;
export type Remedy = (typeof REMEDIES)[number];

export const VICTORIES = [...REMEDIES, "blow", "duel"] as const;
export const DEFEATS = ["slain", "devoured", "poisoned", "forgotten", "beaten", "resigned"] as const;
export type Ending = (typeof VICTORIES)[number] | (typeof DEFEATS)[number];

export type Effect =
  | { to: "on" | "again" | "combat" | "cell" | "sixteen" | "offer" | "king" | "won" }
  | { to: "find"; item: Item }
  | { to: "end"; ending: Ending };

const to = <To extends Effect["to"]>(where: To): { to: To } => ({ to: where });
const find = (item: Item): Effect => ({ to: "find", item });
const end = (ending: Ending): Effect => ({ to: "end", ending });

/** What a die can bring. Each has a line of the tale, and a label for its table. */
export const RESULTS = {
  "door.seized": to("cell"),
  "door.friend": to("on"),
  "door.unseen": to("on"),
  "door.fight": to("combat"),
  "door.wine": to("on"),
  "door.key": find("key"),
  "guardhouse.seized": to("cell"),
  "guardhouse.friend": to("on"),
  "guardhouse.unseen": to("on"),
  "guardhouse.fight": to("combat"),
  "guardhouse.bluff": to("on"),
  "guardhouse.key": find("key"),
  "servants.seized": to("cell"),
  "servants.passage": to("sixteen"),
  "servants.unseen": to("on"),
  "servants.fight": to("combat"),
  "servants.key": find("key"),
  "monster.slain": to("on"),
  "monster.talked": to("on"),
  "monster.eats": end("devoured"),
  "monster.hidden": to("on"),
  "monster.smelt": to("cell"),
  "barracks.fight": to("combat"),
  "barracks.asleep": to("on"),
  "kitchen.passage": to("offer"),
  "kitchen.poison": end("poisoned"),
  "kitchen.antidote": find("antidote"),
  "kitchen.meal": to("on"),
  "armoury.seized": to("cell"),
  "armoury.hammer": find("hammer"),
  "armoury.nothing": to("on"),
  "dungeon.peasants": to("on"),
  "dungeon.keeper": to("combat"),
  "dungeon.king": to("king"),
  "dungeon.empty": to("on"),
  "hiding.scroll": find("scroll"),
  "hiding.nothing": to("on"),
  "throne.blow": end("blow"),
  "throne.duel": end("duel"),
  "throne.guard": to("combat"),
  "throne.falls": end("beaten"),
  "combat.heMisses": to("again"),
  "combat.youMiss": to("again"),
  "combat.falls": end("slain"),
  "combat.won": to("won"),
  "combat.disarmed": to("cell"),
  "cell.out": to("sixteen"),
  "cell.stays": end("forgotten"),
} as const satisfies Record<string, Effect>;
export type Result = keyof typeof RESULTS;

type Row<Scene extends string> = Extract<Result, `${Scene}.${string}`>;
type Six<T> = readonly [T, T, T, T, T, T];
export type Scene = Result extends `${infer Name}.${string}` ? Name : never;

/** STO-5 to STO-17: each scene's results, for a roll of 1 to 6. */
// prettier-ignore
export const TABLES: { readonly [Name in Scene]: Six<Row<Name>> } = {
  door: ["door.seized", "door.friend", "door.unseen", "door.fight", "door.wine", "door.key"],
  guardhouse: ["guardhouse.seized", "guardhouse.friend", "guardhouse.unseen", "guardhouse.fight", "guardhouse.bluff", "guardhouse.key"],
  servants: ["servants.seized", "servants.passage", "servants.passage", "servants.unseen", "servants.fight", "servants.key"],
  monster: ["monster.slain", "monster.talked", "monster.talked", "monster.eats", "monster.hidden", "monster.smelt"],
  barracks: ["barracks.fight", "barracks.fight", "barracks.fight", "barracks.asleep", "barracks.asleep", "barracks.asleep"],
  kitchen: ["kitchen.passage", "kitchen.passage", "kitchen.passage", "kitchen.poison", "kitchen.antidote", "kitchen.meal"],
  armoury: ["armoury.seized", "armoury.seized", "armoury.hammer", "armoury.hammer", "armoury.hammer", "armoury.nothing"],
  dungeon: ["dungeon.peasants", "dungeon.peasants", "dungeon.keeper", "dungeon.king", "dungeon.king", "dungeon.empty"],
  hiding: ["hiding.scroll", "hiding.scroll", "hiding.scroll", "hiding.nothing", "hiding.nothing", "hiding.nothing"],
  throne: ["throne.blow", "throne.blow", "throne.duel", "throne.duel", "throne.guard", "throne.falls"],
  combat: ["combat.heMisses", "combat.youMiss", "combat.falls", "combat.won", "combat.won", "combat.disarmed"],
  cell: ["cell.out", "cell.out", "cell.out", "cell.out", "cell.stays", "cell.stays"],
};

/** The scene that each numbered square plays. Square 16 has none. */
// prettier-ignore
export const SCENE_OF: Readonly<Record<number, Scene>> = {
  1: "door", 2: "guardhouse", 3: "guardhouse", 4: "servants", 5: "servants", 6: "combat", 7: "combat", 8: "combat",
  9: "monster", 10: "barracks", 11: "kitchen", 12: "armoury", 13: "dungeon", 14: "hiding", 15: "throne",
};
