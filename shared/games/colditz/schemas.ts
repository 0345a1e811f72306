import { z } from "zod";
import { active, choice, dice, event, flag, int, intOrNull, ints, keyIn, list, round, seat } from "../fields.ts";
import { OBSTACLES } from "./board.ts";
import { EQUIPMENT, NATIONS, OPPORTUNITY, PAPERS, SECURITY, TUNNEL_IDS, WINGS } from "./cards.ts";
import { ROADS } from "./plan.ts";

const item = choice(EQUIPMENT, "An Equipment card.");
const opportunity = keyIn(OPPORTUNITY, "An Opportunity card.");
const security = keyIn(SECURITY, "A Security card.");
const card = choice([...opportunity.options, ...security.options], "An Opportunity or a Security card.");
const ware = choice([...opportunity.options, ...EQUIPMENT, ...PAPERS], "A card that Allies may trade.");
const obstacle = keyIn(OBSTACLES, "A gate, a drop or a stretch of wire.");
const tunnel = choice(TUNNEL_IDS, "A tunnel.");
const nation = choice(NATIONS, "The team's nation.");
const target = keyIn(ROADS, "The target that he reached.");
const means = list(z.enum(["rope", "wire", "gate", "tunnel", "car", "doOrDie"]), "What he used.");
const stock = z.record(item, z.int().describe("How many cards."));
const PLACES = "a circle's id, or -1 inner cells, -2 outer cells, -3 barracks, -4 escaped, -5 gone";

const parties = { from: int("The seat that offers."), to: int("The seat that is asked.") };
export const terms = z.object({
  give: list(ware, "What the sender gives."),
  want: list(ware, "What the sender gets."),
});
export const offer = z.object({
  ...parties,
  ...terms.shape,
  waiting: flag("Whether it is accepted, and waits for the German's turn to end."),
});

export const escape = z.object({ seat, target, means, round });

export const openTunnel = z.object({
  opener: int("The seat that opened it."),
  manned: flag("Whether the opener has had two prisoners inside yet."),
});

export const team = z.object({
  seat,
  nation: nation.nullable().describe("Null before it is picked."),
  kit: flag("Whether it has an Escape Kit."),
  equipment: stock.describe("Its Equipment."),
  cards: int("How many Opportunity cards it holds."),
  doOrDie: flag("Whether it holds an unread Do or Die card."),
  escaped: int("Its escapes."),
  covered: flag("Whether Cover protects it until its next turn."),
  out: flag("Whether it has left the game."),
});

export const table = z.object({
  round,
  lastRound: int("The round after which play stops, or 0 while nothing sets one."),
  quota: int("The escapes that a team needs."),
  race: flag("Whether meeting the quota ends the match at once."),
  phase: choice(["setup", "throw", "keep", "move"], "What play waits for."),
  active,
  throws: list(z.array(z.int()), "This turn's throws, two dice each."),
  pips: int("Pips left this turn."),
  teams: list(team, "Of seats 1 and up. Each has as many entries in `pows`, in this order."),
  pows: ints(`Where each prisoner is: ${PLACES}. In an action, number 7 is "p7".`),
  trails: list(z.array(z.int()), "By prisoner, the circles along which guards may follow him."),
  paroled: ints("The prisoners who are safe on their way home from the outer cells."),
  guards: ints('Where each guard is, as for `pows`. In an action, number 3 is "g3".'),
  resting: ints("The guards in barracks who cannot be posted now."),
  pursuers: ints("The guards who follow a trail."),
  opened: list(obstacle, "What Equipment has opened this turn."),
  searched: list(z.enum(WINGS), "The wings under Search this turn."),
  tunnels: z.record(tunnel, openTunnel.nullable().describe("Null while it is closed.")).describe("By name."),
  supply: stock.describe("The Equipment that nobody holds."),
  kits: int("The Escape Kits that nobody holds."),
  securityCards: int("How many cards the German holds."),
  escapes: list(escape, "In order."),
  arrests: int("Arrests so far."),
  revealed: z
    .object({
      hands: list(z.array(card), "By seat."),
      doOrDie: list(z.int().nullable(), "By seat, the throws on the Do or Die card that it was dealt."),
    })
    .nullable()
    .describe("Set when the match is over, unless it is a daily deal that is still sealed."),
});

export const secret = z.object({
  hand: list(card, "The seat's cards, oldest first."),
  choice: list(security, "The two cards that the German chooses between, in the tunnel variant."),
  draft: terms.describe("The trade that the seat is putting together."),
  offers: list(offer, "The trades offered by the seat or to it."),
  permits: ints("The Allies who let others count their prisoners for a claim."),
});

const pow = int("The prisoner's number.");
const guard = int("The guard's number.");
const circle = int("A circle's id.");
const route = ints("The circles, beginning with the one that was left.");
const unseenCard = card.optional().describe("Left out for those who may not see it.");

export const events = z.discriminatedUnion("type", [
  event("teamPicked", "An Ally picked a nation.", { seat, nation }),
  event("stationed", "Guards were set up.", { guards: ints("Their numbers."), posts: ints("Their circles.") }),
  event("deployed", "The German is ready.", {}),
  event("turnBegan", "A turn began.", { seat, round }),
  event("threw", "The dice were thrown.", {
    seat,
    dice,
    pips: int("The turn's pips so far."),
    again: flag("Whether a double gives another throw."),
  }),
  event("drew", "A card was drawn.", { seat, card: unseenCard }),
  event("looked", "The German drew two cards, to keep one.", { cards: list(security, "For him alone.").optional() }),
  event("discarded", "A card was discarded.", { seat, card: unseenCard }),
  event("played", "A card was played.", { seat, card }),
  event("opened", "Equipment was used.", {
    seat,
    obstacle,
    spent: int("The cards played for it, when some that were played earlier in the turn served again.").optional(),
  }),
  event("powMoved", "A prisoner moved.", { seat, pow, route }),
  event("guardMoved", "A guard moved.", { guard, route, chasing: intOrNull("The seat whose man he pursues.") }),
  event("posted", "A guard came from barracks.", { guard, post: circle }),
  event("recalled", "A guard went back to barracks.", {
    guard,
    from: circle,
    by: choice(["withdrawn", "arrest", "shot", "diversion", "trail"], "Why."),
  }),
  event("placed", "Prisoners were put on circles.", {
    pows: ints("Their numbers."),
    circles: ints("Their circles."),
    by: choice(["claim", "appel", "tunnel", "errand", "hideaway", "double", "release"], "Why."),
  }),
  event("arrested", "A prisoner was arrested.", {
    seat,
    pow,
    guard,
    circle,
    cells: choice(["inner", "outer"], "Where he is locked up."),
    gaveUp: flag("Whether he walked into the guard."),
  }),
  event("shot", "A prisoner was shot.", { seat, pow, guard, circle }),
  event("confiscated", "A team lost Equipment.", { seat, item }),
  event("gained", "A team got Equipment.", { seat, item }),
  event("kitClaimed", "A team got its Escape Kit.", { seat, cards: list(opportunity, "The Kit Parts handed in.") }),
  event("tunnelOpened", "A tunnel was opened.", { seat, tunnel }),
  event("tunnelClosed", "A tunnel was closed.", { tunnel, found: flag("Whether the German found it.") }),
  event("paroleEnded", "A released prisoner can be arrested again.", { seat, circle }),
  event("escaped", "A prisoner escaped.", { seat, pow, target, means, total: int("His team's escapes.") }),
  event("dared", "A Do or Die card was read.", {
    seat,
    pow,
    throws: int("The throws that it allows."),
    distance: int("The steps to the nearest target."),
  }),
  event("dashed", "One throw of a Do or Die run.", { seat, pow, dice, route, left: int("The steps to go.") }),
  event("eliminated", "A team left the game.", { seat, died: flag("Whether by a failed Do or Die.") }),
  event("lastRound", "This round is the last.", {}),
  event("lastDare", "This round is the last in which Do or Die can be tried.", {}),
  event("drafted", "The seat changed its draft of a trade.", {}),
  event("permitted", "An Ally changed whether others may count his prisoners.", {
    seat,
    on: flag("Whether they may."),
  }),
  event("offered", "A trade was offered.", { ...parties, ...terms.shape }),
  event("offerChanged", "An offer ended, or waits.", {
    ...parties,
    how: choice(["declined", "withdrawn", "lapsed", "waiting"], "What became of it."),
  }),
  event(
    "traded",
    "A trade was made. Only the parties are told of the Opportunity cards in it, and of a secret swap only the Allies are told at all.",
    {
      ...parties,
      ...terms.shape,
      hands: z.tuple([z.int(), z.int()]).describe("How many cards each of the two now holds."),
      partial: flag("Set for the others, whose lists leave out any Opportunity cards.").optional(),
    },
  ),
]);

export const schemas = { table, secret, event: events };
