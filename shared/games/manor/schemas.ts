import { z } from "zod";
import { active, choice, dice, direction, event, flag, int, intOrNull, ints, keyIn, list } from "../fields.ts";
import { round, seat } from "../fields.ts";
import { CHARACTERS, ITEMS, SPINS, type ChaosCard } from "./cards.ts";
import { COLOURS, TILES, type Line, type Room } from "./house.ts";
import { RITUALS } from "./rituals.ts";

const cell = int("A cell in reading order: 0 is A1, 4 is E1 and 24 is E5.");
const item = keyIn(ITEMS, "A search card.");
const card = choice([...item.options, "key"], "A search card or a Golden Key.");
const colour = choice(COLOURS, "A room's colour.");
const ritual = keyIn(RITUALS, "A ritual's shape.");
const spin = choice(SPINS, "Clockwise or anticlockwise.");
const character = choice(CHARACTERS, "The player's character.");
const axis = choice(["row", "column"], "Which way the line runs.");

export const room = z
  .object({
    id: int("Given when the room is placed, and never reused."),
    tile: choice([...TILES, "start", "exit"], "The room as printed."),
    colour: colour.nullable().describe("Its colour now, which Chalk can change."),
    turns: int("Quarter-turns clockwise from the printed plan."),
    doors: int("The sum of its doors: north 1, east 2, south 4, west 8."),
    barred: int("The doors that carry a barricade, summed likewise."),
  })
  .describe("A room in the house.") satisfies z.ZodType<Room>;

export const line = z
  .object({ axis, index: int("From 0, for row 1 or column A.") })
  .describe("A row or a column.") satisfies z.ZodType<Line>;

const struck = { axis, index: intOrNull("The printed line, or null when the die names it.") };
export const chaosCard = z
  .discriminatedUnion("kind", [
    z.object({ kind: z.literal("move").describe("Shift."), ...struck, direction }),
    z.object({ kind: z.literal("turn").describe("Twist."), ...struck, spin }),
    z.object({ kind: z.literal("break").describe("Collapse."), ...struck }),
    z.object({ kind: choice(["newWing", "tremor", "blackout", "stillness"], "A special event.") }),
  ])
  .describe("A chaos card.") satisfies z.ZodType<ChaosCard>;

export const lasting = z
  .object({
    card: choice([...item.options, "blackout"], "The card."),
    by: int("The seat whose next turn ends it."),
    on: intOrNull("The seat that it works on, or null for everyone."),
  })
  .describe("A card that is still at work.");

export const player = z.object({
  character: character.nullable().describe("Null before it is chosen."),
  at: intOrNull("The player's cell. Null before choosing a room, and after resigning."),
  cards: int("How many cards the player holds, keys included."),
  barricades: int("Barricades left to place."),
  tally: z
    .object({
      rituals: int("Rituals claimed."),
      discovered: int("Rooms discovered."),
      steals: int("Cards stolen."),
      stopped: int("Escapes that rivals stopped."),
    })
    .describe("What the player has done."),
  hand: z
    .array(card)
    .nullable()
    .describe("Shown when the match is over, unless it is a daily deal that is still sealed."),
});

export const table = z.object({
  house: list(room.nullable(), "By cell."),
  players: list(player, "By seat."),
  rituals: list(z.object({ ritual, claimedBy: intOrNull("The seat that did it.") }), "The tokens on show."),
  round,
  active,
  phase: choice(["start", "line", "collapse", "wing", "act", "place", "keep", "lastChance"], "What play waits for."),
  actions: int("Actions left this turn."),
  chaos: z
    .object({ card: chaosCard, line: line.nullable().describe("Its line, once that is known.") })
    .nullable()
    .describe("The latest chaos card."),
  lasting: list(lasting, "Turn and Round cards, and a Blackout, that are still at work."),
  held: list(z.object({ card: item, by: int("Who played it.") }), "Any-time cards that wait for a choice to be made."),
  waiting: ints("In a last chance, the rivals who are still asked."),
  piles: z
    .object({ rooms: int("Rooms."), search: int("Search cards."), chaos: int("Chaos cards.") })
    .describe("How many are left to draw."),
  discards: list(item, "The search cards that were played or discarded."),
  escaped: intOrNull("The seat that got out."),
});

export const secret = z.object({
  hand: list(card, "The seat's cards."),
  rooms: list(z.enum(TILES), "The rooms that the seat is choosing among, or placing."),
  found: list(item, "What the Magnifying Glass found."),
  glimpse: z
    .object({ seat, cards: list(card, "That seat's hand.") })
    .nullable()
    .describe("The Spirit Board's look, kept until the seat's next turn."),
});

export const hop = z
  .object({ from: cell, to: cell, riders: ints("The seats that travel with the room.") })
  .describe("One room's move.");
const hops = list(hop, "In the order in which they moved.");
const route = ints("The cells, beginning with the one that was left.");
const cells = ints("The cells concerned.");

export const events = z.discriminatedUnion("type", [
  event("lotDrawn", "A lot picked who begins.", { seat }),
  event("entered", "A player chose a corner.", { seat, character, cell }),
  event("turnBegan", "A turn began.", { seat, round }),
  event("expired", "A lasting card ran out.", { effect: lasting }),
  event("chaosDrawn", "A chaos card was drawn.", { seat, card: chaosCard }),
  event("chaosRolled", "The chaos die was rolled.", { seat, dice }),
  event("lineStruck", "The chaos card's line is known.", {
    line,
    printed: flag("Whether the card names it."),
    chosenBy: intOrNull("The seat that chose it after a 6."),
  }),
  event("chaosSpared", "The chaos card did nothing.", {
    why: choice(["emptyLine", "nothingToBreak", "houseFull"], "The reason."),
  }),
  event("roomsHopped", "Rooms shifted.", { direction, hops, stuck: ints("The rooms with no empty cell ahead.") }),
  event("lineShunted", "A full line moved one cell.", {
    line,
    direction,
    hops,
    edge: int("The cell of its front room."),
    fate: choice(["fell", "exit", "occupied"], "That room fell off, or came round as the last hop for this reason."),
  }),
  event("roomsTurned", "Chaos turned rooms.", { cells, spin }),
  event("roomBroken", "A room was discarded.", { seat, cell, byChaos: flag("Whether a Collapse did it.") }),
  event("roomsDrawn", "Rooms were drawn.", { seat, count: int("How many.") }),
  event("roomPlaced", "A room was placed.", { seat, cell, room }),
  event("roomMoved", "A player moved a room.", { seat, hop, cost: int("In actions.") }),
  event("roomRotated", "A player turned a room.", { seat, cell, spin }),
  event("walked", "A player walked.", { seat, route }),
  event("barricaded", "A door was barricaded.", { seat, cell, side: direction }),
  event("unbarred", "A barricade was broken.", { seat, cell, side: direction }),
  event("stole", "A card was stolen.", {
    seat,
    victim: int("The seat that lost it."),
    card: card.nullable().describe("Null for all but those two."),
  }),
  event("discarded", "Cards were discarded.", {
    seat,
    cards: list(item, "The cards."),
    why: choice(["fullHand", "glass"], "To make room, or as what a Magnifying Glass left."),
  }),
  event("rummaged", "A Magnifying Glass found cards to choose among.", { seat }),
  event("searched", "A card was drawn.", { seat, card: item.nullable().describe("Null for the others.") }),
  event("searchSkipped", "A hand of six keys drew nothing.", { seat }),
  event("played", "A card was played.", {
    seat,
    card: item,
    target: intOrNull("The seat that it is aimed at."),
    held: flag("Whether its effect waits for a choice to be made."),
  }),
  event("chalked", "Chalk recoloured a room.", { seat, cell, colour }),
  event("slipped", "A player took a Hidden Door.", { seat, route }),
  event("glimpsed", "A Spirit Board showed a hand.", {
    seat,
    target: int("Whose hand."),
    cards: z.array(card).nullable().describe("Null for the others."),
  }),
  event("hexed", "A Hex took hold.", { seat, by: int("Who played it.") }),
  event("pushed", "A Poltergeist shoved a player.", { seat, route }),
  event("chilled", "A Cold Spot cost an action.", { seat, actions: int("The actions left.") }),
  event("fizzled", "A card that waited did nothing.", { seat, card: item }),
  event("ritualDone", "A ritual earned a key.", {
    seat,
    ritual,
    colour,
    cells,
    discarded: ints("Those of the cells whose rooms went."),
  }),
  event("keysUsed", "Two keys turned, and the last chance began.", { seat, cell }),
  event("passed", "A rival let the last chance go.", { seat }),
  event("stopped", "An escape was stopped.", { seat, why: choice(["pushed", "hexed", "noAction"], "By what.") }),
  event("escaped", "A player got out.", { seat, cell }),
  event("vanished", "A player resigned.", { seat, reopened: list(ritual, "Open again: one for each key held.") }),
]);

export const schemas = { table, secret, event: events };
