import { z } from "zod";
import { active, choice, dice, direction, event, flag, int, intOrNull, keyIn, list } from "../fields.ts";
import { round, seat, text } from "../fields.ts";
import { ATTACK_CARDS, CHANCE_CARDS, CHEST_CARDS } from "./cards.ts";

const cell = text('A cell as "column,row", from "1,1" at the bottom left.');
const attackCard = keyIn(ATTACK_CARDS, "An attack card.");
const chestCard = keyIn(CHEST_CARDS, "A chest card.");

export const tile = z
  .object({
    kind: choice(["plain", "chance", "trap", "chest", "start", "key", "exit"], "What is on the tile."),
    sides: text('Its open sides, such as "NE".'),
  })
  .describe("A map tile.");

export const tally = z.object({
  steps: int("Squares walked."),
  tiles: int("Tiles laid."),
  caught: int("Times caught by a guard."),
  muggings: int("Muggings won."),
});

export const prisoner = z.object({
  at: z.string().nullable().describe('His square as "x,y", from "0,0" at the bottom left. Null after resigning.'),
  cards: int("How many attack cards he holds."),
  hidden: int("How many chest cards he holds face down."),
  shown: list(chestCard, "His face-up chest cards."),
  missesTurn: flag("Whether he misses his next turn."),
  inTrap: flag("Whether he lies in a trap, where no guard can take him."),
});

export const guard = z.object({
  id: int("Guards are numbered from 1 as they appear."),
  cell,
  owner: int("The seat after whose turn he moves."),
  movesLeft: int("His moves before he leaves."),
  waking: flag("Whether he sits out the end of this turn."),
  follows: intOrNull("The seat that an Informer has set him on."),
});

export const secret = z.object({
  hand: list(attackCard, "The seat's attack cards."),
  hidden: list(chestCard, "The seat's face-down chest cards."),
});

export const table = z.object({
  tiles: z.record(z.string(), tile).describe("The tiles on the map, by cell."),
  prisoners: list(prisoner, "By seat."),
  guards: list(guard, "The guards on the map, oldest first."),
  keyHolder: intOrNull("The seat with the Key. Null while it is in its chest."),
  active,
  ap: int("Action points left this turn."),
  drawn: tile.nullable().describe("The tile that waits to be placed."),
  piles: z
    .object({
      tiles: int("Map tiles."),
      attack: int("Attack cards."),
      chance: int('"?" cards.'),
      chest: int("Chest cards."),
    })
    .describe("How many are left to draw."),
  end: z
    .object({
      culprit: intOrNull("Who blocked the map, when nobody won."),
      secrets: list(secret, "What each seat held. Empty while a daily deal is sealed."),
      tallies: list(tally, "What each seat did."),
    })
    .nullable()
    .describe("Set when the match is over."),
});

const rival = int("The seat on the receiving end.");
const guardId = int("The guard's id.");
const unseenCard = attackCard.optional().describe("Left out for those who may not see it.");
const unseenItem = chestCard.optional().describe("Left out for those who may not see it.");

export const events = z.discriminatedUnion("type", [
  event("rolledForStart", "A roll to see who begins.", { seat, dice }),
  event("turnBegan", "A turn began.", { seat, round, missed: flag("Whether the seat misses it.") }),
  event("rolled", "The turn's roll.", { seat, dice, ap: int("The action points that it gives.") }),
  event("moved", "A prisoner changed squares.", {
    seat,
    how: choice(["walk", "back", "dig", "start"], "He walked, was thrown back, dug, or was sent to Start."),
    path: list(z.string(), "The squares, beginning with the one that he left."),
  }),
  event("tileDrawn", "A tile was drawn.", { seat, tile }),
  event("tilePlaced", "A tile was laid.", { seat, cell, tile }),
  event("tileMoved", "A tile was turned or moved.", { seat, from: text("The cell where it lay."), cell, tile }),
  event("cardDrawn", "An attack card was drawn.", { seat, card: unseenCard }),
  event("cardDiscarded", "An attack card was discarded.", { seat, card: unseenCard }),
  event("cardPlayed", "An attack card was played.", {
    seat,
    card: attackCard,
    rival: intOrNull("The seat that it is aimed at."),
    guard: int("The guard that an Informer tells.").optional(),
  }),
  event("parried", "A Parry stopped this card.", { seat, card: attackCard }),
  event("cardTaken", "A Pickpocket or a mugger took an attack card.", { seat, rival, card: unseenCard }),
  event("chanceDrawn", 'A "?" card was drawn.', { seat, card: keyIn(CHANCE_CARDS, "The card."), cell }),
  event("chestOpened", "A chest was opened.", { seat, cell, card: unseenItem }),
  event("itemReturned", "A chest card went back, to keep within the limit.", { seat, card: unseenItem }),
  event("keyTaken", "The Key left its chest.", { seat }),
  event("keyReturned", "The Key went back to its chest.", { seat }),
  event("willMiss", "A prisoner will miss his next turn.", { seat }),
  event("passed", "A chance to mug, or to pick the lock, was let go.", { seat }),
  event("picksShown", "Lock picks were turned face up at the Exit.", { seat }),
  event("tabardUsed", "A Tabard saved a prisoner from a guard.", { seat }),
  event("trapped", "A prisoner fell into a trap.", { seat, cell }),
  event("captured", "A guard caught a prisoner.", { seat, cell }),
  event("guardAppeared", "A guard appeared, who moves after this seat's turns.", { guard: guardId, seat, cell }),
  event("guardsFull", "A guard would have appeared, but all are out.", {}),
  event("guardMoved", "A guard moved one tile.", {
    guard: guardId,
    path: list(z.string(), "The cell that he left, and the one that he entered."),
    heading: direction,
    prey: int("The seat that he is after."),
    distance: int("The tiles to his prey before the move."),
  }),
  event("guardStayed", "A guard had nowhere to go.", {
    guard: guardId,
    cell,
    prey: intOrNull("The seat on his tile that he is after."),
  }),
  event("guardLeft", "A guard went off duty.", { guard: guardId, cell }),
  event("mugRolled", "One side's roll in a mugging.", { seat, dice }),
  event("robbed", "A mugger took his victim's items.", {
    seat,
    rival,
    key: flag("Whether the Key was among them."),
    count: int("How many chest cards he took."),
    cards: list(chestCard, "Those cards, for the two of them alone.").optional(),
  }),
  event("knockedOut", "A mugger beat a victim who had nothing.", { seat, rival }),
  event("foughtOff", "A mugger lost.", { seat, rival }),
  event("pickTried", "A pick was tried on the Exit.", { seat, dice, opened: flag("Whether it opened.") }),
  event("blocked", "Nobody can advance.", { culprit: intOrNull("The seat that is to blame.") }),
]);

export const schemas = { table, secret, event: events };
