import { z } from "zod";
import { active, choice, direction, event, flag, int, intOrNull, ints, keyIn, list } from "../fields.ts";
import { round, seat, text } from "../fields.ts";
import { ACTION_CARDS, ITEMS, KEEPERS, type MovementCard } from "./cards.ts";

const tile = int("A tile in reading order: 0 is a1, 4 is e1 and 24 is e5.");
const card = keyIn(ACTION_CARDS, "An action card.");
const keeper = choice(KEEPERS, "A Keeper.");
const item = keyIn(ITEMS, "An Item.");
const power = choice([...card.options, ...keeper.options, ...item.options], "An action card, a Keeper or an Item.");
const path = text('Directions in a row, such as "NNE". It also names a movement card.');
const route = ints("The tiles, beginning with the one that was left.");
const harm = choice(["knight", "hammer", "spin", "arrow"], "What struck at Trogdor.");

export const land = z
  .object({
    terrain: list(z.enum(["plain", "mountain", "tunnel", "lake", "forest"]), "By tile."),
    burnt: list(z.boolean(), "By tile."),
    cottages: ints("The cottages' tiles, in reading order."),
    flaming: ints("Those of them that burn."),
    standing: ints("A tile for each standing peasant."),
    fallen: ints("A tile for each fallen peasant."),
    trogdor: int("Trogdor's tile."),
    hidden: flag("Whether he is hiding."),
    knights: ints("A tile for each knight."),
    hammer: intOrNull("The Troghammer's tile, once he has come."),
    archer: int("The archer's tile."),
    meter: int("The peasants on the Trog-Meter, which is Trogdor's health."),
    void: int("The peasants in the Void."),
  })
  .describe("The board and everything on it.");

export const movementCard = z
  .object({
    count: int("Peasants spawn until the board has this many."),
    direction: direction.describe("Where the peasants walk."),
    repair: flag("Whether they repair the tiles that they reach."),
    path,
  })
  .describe("A movement card.") satisfies z.ZodType<MovementCard>;

export const leg = z.object({
  tile,
  exit: flag("Whether it came out of a tunnel here."),
  flaming: flag("Whether it burns here."),
  turn: direction.nullable().describe("Where a knight sent it."),
  veer: direction.optional().describe("Its new heading, when it leaves a tunnel another way than it went in."),
});

export const arrow = event("arrow", "An arrow flew.", {
  heading: direction.describe("At launch."),
  tiles: list(z.string(), 'The legs in words: "b3", ">b5" for a tunnel exit, "c2*" when flaming.'),
  end: choice(["off", "peasant", "cottage", "spin", "Trogdor", "loop"], "What ended it."),
  from: int("The archer's tile."),
  lit: flag("Whether Trogdor lit it at launch."),
  legs: list(leg, "Each tile that it entered."),
  burns: ints("The tiles that it newly burnt."),
  missed: flag("Whether it passed over Trogdor in hiding."),
});

export const player = z.object({
  hand: list(card, "The player's action cards."),
  keeper: keeper.nullable().describe("Null before it is chosen, and after resigning."),
  item: item.nullable().describe("Null after resigning."),
  charged: flag("Whether the Item can be used."),
});

export const table = z.object({
  land,
  players: list(player, "By seat."),
  round,
  active,
  phase: choice(["cottages", "keeper", "card", "act"], "What play waits for."),
  ap: int("Action points left this turn."),
  card: card.nullable().describe("The card played for its power this turn."),
  effect: item.nullable().describe("The Item whose effect is waiting or lasting this turn."),
  signpost: direction.nullable().describe("The peasant direction that a False Signpost named."),
  movement: movementCard.nullable().describe("The latest active card."),
  volley: list(arrow, "The latest volley."),
  hammerAwake: flag("Whether the Troghammer's cards are in the action deck."),
  decks: z
    .object({ action: int("Action cards."), movement: int("Movement cards.") })
    .describe("How many are left to draw."),
  discards: z
    .object({
      action: list(z.enum([...card.options, "troghammer"]), "Action cards."),
      movement: list(path, "Movement cards."),
    })
    .describe("Oldest first."),
  tally: z
    .object({
      turns: int("Turns begun."),
      chomped: int("Peasants eaten."),
      damage: int("Hits taken."),
      arrowBurns: int("Tiles burnt by arrows."),
    })
    .describe("The match so far."),
});

export const secret = z.object({}).describe("No seat knows anything that the others do not.");

const journey = { from: tile, to: tile };

export const events = z.discriminatedUnion("type", [
  arrow,
  event("cottageBuilt", "A player placed a central cottage, with its peasant.", { seat, tile }),
  event("landDealt", "The other cottages and the terrain were dealt.", {}),
  event("keeperChosen", "A player picked a Keeper.", { seat, keeper }),
  event("turnBegan", "A turn began.", { seat, round }),
  event("cardDrawn", "An action card was drawn.", { seat, card }),
  event("cardChosen", "The turn's card was picked.", {
    seat,
    card,
    played: flag("Whether for its power, and not as a discard."),
    ap: int("The action points that it gives."),
  }),
  event("moved", "Trogdor moved.", { ...journey, gait: choice(["step", "burrow", "jump"], "How.") }),
  event("tileBurnt", "Trogdor burnt a tile.", { tile, from: int("Where he stood.") }),
  event("cottageBurnt", "A cottage caught fire.", { tile }),
  event("chomped", "Trogdor ate a peasant.", { tile, fallen: flag("Whether it was a fallen one.") }),
  event("hid", "Trogdor hid.", { tile }),
  event("powerUsed", "A card's once-only power was used.", { seat, card }),
  event("itemUsed", "An Item was used.", { seat, item }),
  event("recharged", "An Item can be used again.", { seat, item }),
  event("powerApplied", "A power changed what would have happened by itself.", { power }),
  event("lured", "The Shiny Lure moved a knight.", { ...journey, hammer: flag("Whether it was the Troghammer.") }),
  event("summoned", "The Dinner Bell called a peasant.", journey),
  event("revived", "A peasant went from the Void to the meter.", {}),
  event("movementDrawn", "The active card was turned up.", { card: movementCard }),
  event("spawned", "A peasant came out of a cottage.", { tile, count: int("The card's peasant count.") }),
  event("peasantsWalked", "The peasants took a step.", { direction, repaired: ints("The tiles that they restored.") }),
  event("marched", "The knights took a step.", {
    path,
    step: int("Which step of the path, from 0."),
    alone: flag("Whether the Troghammer marches alone."),
  }),
  event("cottageRepaired", "A knight put out a cottage.", { tile }),
  event("archerMarched", "The archer marched.", { path, route }),
  event("volley", "The archer shoots four ways.", { tile, lit: flag("Whether Trogdor lights the arrows.") }),
  event("shot", "The archer shot standard arrows.", { tile, axis: choice(["row", "column"], "Along which line.") }),
  event("felled", "An arrow felled a peasant.", { tile }),
  event("cremated", "A flaming arrow sent a fallen peasant to the Void.", { tile }),
  event("ignited", "A peasant caught fire.", { tile }),
  event("ran", "A burning peasant ran.", {
    path,
    route,
    burns: ints("The tiles that he newly burnt."),
    lights: ints("The cottages that he lit."),
    fate: choice(["void", "meter", "doused"], "Where he ended."),
  }),
  event("damaged", "Trogdor was hit.", { by: harm, tile, fatal: flag("Whether it killed him.") }),
  event("shielded", "A hit was prevented.", {
    from: harm,
    tile,
    by: choice([...power.options, "hiding", "cottage"], "What saved him."),
  }),
  event("hammerWoke", "The Troghammer's cards went into the deck.", {}),
  event("hammerDrawn", "A Troghammer card was drawn.", { seat, arrives: flag("Whether it brings him on.") }),
  event("raged", "One of the five paths of the last stand.", { path, route }),
  event("retired", "A player's cards left play.", { seat }),
]);

export const schemas = { table, secret, event: events };
