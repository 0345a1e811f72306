import { rulingsFrom } from "../versions.ts";
import {
  CONTRABAND_ROPES,
  DO_OR_DIE,
  HAND_LIMIT,
  keysOf,
  OPPORTUNITY,
  SECURITY,
  SPRINT_PIPS,
  SUPPLY,
  type Stock,
  type Opportunity,
  type Security,
} from "./cards.ts";

type Counts<Card extends string> = Readonly<Record<Card, { count: number }>>;

export interface Rulings {
  /** COL-13: a trade that was held may not give the next Ally a fourth card before his throw. */
  limitAtTurnStart: boolean;
  /** COL-31: a guard rests after an arrest, a surrender, a shot or a lost pursuit, and not only when withdrawn. */
  guardsRest: boolean;
  /** COL-42: a played Equipment card serves each of the team's prisoners once. Otherwise it opens one obstacle. */
  cardServesEachPrisoner: boolean;
  /** COL-52: a tunnel waits for its pair, who may not use its exit. Otherwise they have one turn to get in. */
  tunnelWaits: boolean;
  /** COL-62: safe conduct needs every pip that could take him home. Otherwise one step a turn, where he has room. */
  mustHurryHome: boolean;
  /** COL-75: an Appel calls prisoners from Outside too. */
  appelReachesOutside: boolean;
  /** COL-76: a Search makes prisoners without Equipment open to arrest. */
  searchArrestsAnyone: boolean;
  /** COL-82: Kits and unread Do or Die cards can be traded. */
  papersTraded: boolean;
  /** COL-95: the cap on rounds can be off, and a time limit replaces it. */
  optionalCap: boolean;
  /** COL-96: equal leaders share the win. Otherwise nobody wins. */
  tiesShared: boolean;
  /** Undo passes over drafts, offers, refusals and permissions. Otherwise they count as moves. */
  tradeTalkIsAside: boolean;
  /** COL-64: a Search cannot be played on rooms that are open to the guards already. */
  searchOnlyClosedRooms: boolean;
  /** COL-3: how many Opportunity cards each Ally is dealt. */
  openingHand: number;
  /** COL-89: Do or Die cannot be tried in this many last rounds. */
  roundsWithoutDaring: number;
  /** COL-88 */
  doOrDie: readonly number[];
  /** COL-67: how many Ropes one Contraband gives. */
  contrabandRopes: number;
  /** COL-63 */
  supply: Readonly<Stock>;
  /** COL-71 */
  sprintPips: number;
  /** COL-65 to COL-80. */
  opportunity: Counts<Opportunity>;
  security: Counts<Security>;
}

/** A deck with other counts for some of its cards. */
function recounted<Card extends string>(deck: Counts<Card>, counts: Partial<Record<Card, number>>): Counts<Card> {
  const entries = keysOf(deck).map((card) => [card, { count: counts[card] ?? deck[card].count }]);
  return Object.fromEntries(entries) as Counts<Card>;
}

const THIRD: Rulings = {
  limitAtTurnStart: true,
  guardsRest: false,
  cardServesEachPrisoner: true,
  tunnelWaits: true,
  mustHurryHome: true,
  appelReachesOutside: true,
  searchArrestsAnyone: false,
  papersTraded: true,
  optionalCap: true,
  tiesShared: false,
  tradeTalkIsAside: true,
  searchOnlyClosedRooms: true,
  openingHand: HAND_LIMIT,
  roundsWithoutDaring: 5,
  doOrDie: DO_OR_DIE,
  contrabandRopes: CONTRABAND_ROPES,
  supply: SUPPLY,
  sprintPips: SPRINT_PIPS,
  opportunity: OPPORTUNITY,
  security: SECURITY,
};

const SECOND: Rulings = {
  ...THIRD,
  searchOnlyClosedRooms: false,
  openingHand: 0,
  roundsWithoutDaring: 0,
  doOrDie: [3, 4, 5, 6, 7],
  contrabandRopes: 1,
  supply: { rope: 20, key: 6, pass: 6, cutters: 8 },
  sprintPips: 6,
  opportunity: recounted(OPPORTUNITY, {
    release: 5,
    "contraband-rope": 5,
    "contraband-cutters": 2,
    diversion: 6,
    cover: 2,
  }),
};

const FIRST: Rulings = {
  ...SECOND,
  limitAtTurnStart: false,
  guardsRest: true,
  cardServesEachPrisoner: false,
  tunnelWaits: false,
  mustHurryHome: false,
  appelReachesOutside: false,
  searchArrestsAnyone: true,
  papersTraded: false,
  optionalCap: false,
  tiesShared: true,
  tradeTalkIsAside: false,
  supply: { rope: 12, key: 6, pass: 5, cutters: 4 },
  sprintPips: 4,
  opportunity: recounted(SECOND.opportunity, {
    "contraband-rope": 4,
    "contraband-key": 2,
    "contraband-pass": 2,
    "errand-north": 2,
    "errand-east": 2,
    "errand-south": 2,
    "errand-west": 2,
    hideaway: 3,
    sprint: 4,
    diversion: 3,
  }),
  security: recounted(SECURITY, {
    appel: 2,
    "search-north": 1,
    "search-east": 1,
    "search-south": 1,
    "search-west": 1,
    "found-chapel": 2,
    shakedown: 2,
    alarm: 2,
  }),
};

export const rulings = rulingsFrom<Rulings>({ 1: FIRST, 2: SECOND, 3: THIRD });
