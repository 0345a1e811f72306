import type { ComponentChildren, ComponentType } from "preact";
import type { Offers, Path } from "../../shared/core/offers.ts";
import type { Param, Phrase } from "../../shared/core/phrase.ts";
import type { Detail, GameEvent, Outcome, Seat, View, Viewer } from "../../shared/core/play.ts";
import type { HouseRules } from "../../shared/core/house-rules.ts";
import type { MatchEvent } from "../../shared/protocol/protocol.ts";
import type { Area, Point, Size } from "../board/areas.ts";
import type { SeatLook } from "../board/seats.ts";
import type { Effect } from "../board/spectacle.ts";
import type { Stage } from "../board/stage.ts";
import type { CardFace } from "../ui/pieces.tsx";
import type { Soundtrack } from "./sound.ts";

// The contract between the shell and a game's client. docs/adding-a-game.md walks through it.

/** A guided match against easy bots. `lesson` names a position that the server has prepared. */
export interface Practice {
  seats: number;
  seat: Seat;
  options?: object;
  lesson?: string;
}

/** What the home page knows of a game. It must stay light: no board code and no game catalogue. */
export interface GameEntry {
  id: string;
  /** The address of a 400 by 240 picture. */
  cover: string;
  minutes: readonly [number, number];
  /** Shown as a live link wherever the credit is. */
  creditLink?: string;
  /** Whether its players compete, and so have ratings. */
  rated: boolean;
  houseRules: HouseRules;
  /** The one-click match against bots: how many seats, and which is the player's. */
  quick: { seats: number; seat: Seat };
  practice: Practice;
  /** A second guided match, in another seat, where the sides play differently. Its name is `otherSide` in `about`. */
  otherSide?: Practice;
  load(): Promise<GameClient>;
}

/** The position on show, and the means to act on it. It is rebuilt on every change. */
export interface Scene<Table = unknown, Secret = unknown, Event = GameEvent> extends View<Table, Secret> {
  seat: Viewer;
  /** The match's version of the rules, which the drawing and the wording follow. */
  rulesVersion: number;
  /** The match's options, from which the game's `houseRule` reads. */
  options: object;
  /** Null while this viewer cannot act: no prompt, an answer pending, or a replay. */
  offers: Offers | null;
  /** The words picked so far. A first word that is the only one on offer counts as picked. */
  draft: Path;
  /** The game's recent events, up to the position on show. */
  events: readonly Event[];
  /** Plays a whole action, drafts part of one, or says why it is not offered. */
  choose: (path: Path) => void;
  /** As `choose`, but a whole action waits for "Confirm". */
  propose: (path: Path) => void;
  /** What the player has drafted or proposed, and can put back. */
  picked: Path;
  putBack: () => void;
  /** Previews a path, as hovering over its target would. */
  point: (path: Path | null) => void;
  /** Animates past events once more, then redraws the present. */
  showAgain(events: readonly Event[]): void;
  text: (phrase: Phrase) => string;
  look: (seat: Seat) => SeatLook;
}

/** Something on the board that can be picked. Its path is offered, whole or in part. */
export interface Target {
  path: Path;
  area: Area;
  /** An alternative to what is being picked, such as another piece. The camera does not keep it in view. */
  aside?: boolean;
}

/** What lies at a point. */
export interface Spot {
  /** Explains the symbol there. */
  tip?: Phrase;
  /** What a player who picks this point is probably trying, so that they can be told why not. */
  attempt?: Path;
}

/** One game's drawing. It holds no rules: what can be picked comes from the offers. */
export interface Board<Table = unknown, Secret = unknown, Event = GameEvent, D = Detail> {
  /** Draws a position at once, whatever was there. It runs once for each position, and not for a new draft. */
  show(scene: Scene<Table, Secret, Event>): void;
  /**
   * Shows one event on top of what is drawn, with `stage.tempo`. `before` is the position before the action that
   * caused it, and `show` follows the action's last event. With reduced motion it is not called.
   */
  animate(event: Event, before: Scene<Table, Secret, Event>): Promise<void>;
  /** Called only while the scene has offers. */
  targets(scene: Scene<Table, Secret, Event>): Target[];
  /**
   * What a small screen keeps in view with the targets, where they cannot be chosen without seeing it. `goal` is
   * set in a puzzle, whose player has not seen the position come about.
   */
  surroundings?(scene: Scene<Table, Secret, Event>, goal: string | undefined): Area | null;
  /** Shows a pointed path, or nothing for null. It comes again with the server's `detail` once that is in. */
  preview(path: Path | null, detail: D | null, scene: Scene<Table, Secret, Event>): void;
  inspect(point: Point, scene: Scene<Table, Secret, Event>): Spot | null;
  /** Where a log line's place is. */
  locate(place: string): Area | null;
}

export interface BoardKind<Table = unknown, Secret = unknown, Event = GameEvent, D = Detail> {
  size: Size;
  create(stage: Stage, text: (phrase: Phrase) => string): Board<Table, Secret, Event, D>;
}

export type { CardFace };

/** An event in words, for the log and the screen reader. */
export interface LogLine {
  phrase: Phrase;
  seat?: Seat;
  place?: string;
  /** Begins a turn or a round. */
  heading?: boolean;
  /** A card to turn up over the board. An event's `dice` are rolled there without asking. */
  card?: CardFace;
}

/** An event that the table stages: the camera goes there, the rest dims, and its line of the log is shown. */
export interface BigMoment {
  /** Two or three words, in large letters. */
  title: Phrase;
  icon: string;
  tone: "triumph" | "alarm" | "dread";
  /** Played at the place, before the event's own animation. */
  effect?: Effect;
  /** Plays the effect after the animation instead, for a piece that has first to walk there. */
  onArrival?: boolean;
  /** In place of the log line's words and place. With no place, the beam stays where the moment before left it. */
  line?: Phrase;
  place?: string;
  /** One of a series, such as a throw in a run. It is held half as long. */
  short?: boolean;
}

export interface Ending {
  /** Who won, and why. */
  phrase: Phrase;
  /** What made this match what it was, in a few sentences. */
  story: Phrase[];
  /** Rows of figures and revealed secrets, with one value a seat, or a single one for everybody. */
  figures: { label: Phrase; values: Param[] }[];
}

/** Where marks can be drawn, and the ruler that measures between those places. */
export interface Places<Table = unknown> {
  /** The board can `locate` each of them. */
  all: readonly string[];
  name(place: string): Phrase;
  /** With no `to`, what is worth knowing of one place. It is given only what everybody can see. */
  measure(table: Table, from: string, to: string | null): Measure;
}

export interface Measure {
  phrase: Phrase;
  /** Each is a list of places. */
  routes: string[][];
}

export interface Score {
  /** Who is ahead, and why. */
  verdict: Phrase;
  /** A few words for each seat, or a single entry where all play together. */
  progress: Phrase[];
}

/** A step of the guided match. It is shown only while it can be done, and is passed only by doing it. */
export interface Lesson<Table = unknown, Secret = unknown> {
  phrase: Phrase;
  /** The actions that do what it says, or their first words. Those that are not offered do not count. */
  ways(view: View<Table, Secret>, offers: Offers): Path[];
  /** How to get there, for a step that takes some turns to reach. */
  meanwhile?: Phrase;
}

/** A guided match's steps, and its last word once all are done. */
export interface Tutorial<Table = unknown, Secret = unknown> {
  lessons: readonly Lesson<Table, Secret>[];
  closing: Phrase;
}

/**
 * A game on one screen. Its pictures are cut from the game's own board, in the middle of a sample match.
 * Its words are in the game's `messages/how-to-play`: `goal`, and a caption under the name of each picture and sign.
 */
export interface HowToPlay<Table = unknown> {
  sample: Sample;
  /** What each picture shows. The sample's targets are lit in the one named `turn`. */
  pictures(table: Table): Record<string, Area>;
  /** Each sign's place on the sample's board, or its icon. One that the sample lacks is left out. */
  signs(table: Table): Record<string, Area | string | null>;
}

/** A position at which a seat is to move. `import sample from "sample:ID:VERB"` gives one in which that verb is offered. */
export interface Sample extends View {
  seat: Seat;
  offers: Offers;
  rulesVersion: number;
}

/** A component, typed as a method so that one game's client fits the list of all games. */
type Part<Props> = { part(props: Props): ComponentChildren }["part"];

export interface GameClient<Table = unknown, Secret = unknown, Event = GameEvent, D = Detail> {
  /** The game's page in docs/rules, as HTML. */
  rules(): Promise<{ default: string }>;
  howToPlay(): Promise<HowToPlay<Table>>;
  board(): Promise<BoardKind<Table, Secret, Event, D>>;
  soundtrack(): Promise<Soundtrack<Event>>;
  /** The picture of the ending, on a `Tableau`. `won` is as this viewer feels it. */
  finale(): Promise<Part<{ scene: Scene<Table, Secret, Event>; won: boolean }>>;
  /** Whether players on one device need a curtain between turns. */
  secretHands: boolean;
  /** The cards of a secret hand, for a replay that shows everyone's. */
  hand?(secret: Secret, rulesVersion: number): CardFace[];
  places: Places<Table>;
  /** How the match stands, from what everybody can see. */
  score(table: Table, rulesVersion: number): Score;
  /** The places of a seat's pieces, for a spectator who follows them. A game with no piece of one's own leaves it out. */
  piecesOf?(seat: Seat, table: Table): string[];
  look?(seat: Seat, table: Table): SeatLook;

  /** Whether this path's last word is picked on the board or in the dock, so that the bar needs no button for it. */
  elsewhere(path: Path): boolean;
  /** The button for a path that is not picked elsewhere. */
  label(path: Path, scene: Scene<Table, Secret, Event>): Phrase;
  /** Whether an action waits for "Confirm" however it was picked, as one that gives a card up for good should. */
  asksFirst?(action: Path): boolean;
  /** Explains what the player points at in a panel. The bar says it in place of the prompt. */
  caption?(scene: Scene<Table, Secret, Event>): Phrase | null;
  /** What to pick next, above all for a half-made action. The bar says it in place of the prompt, unless it is null. */
  guidance?(scene: Scene<Table, Secret, Event>): Phrase | null;
  /**
   * Where the words after a path are ways to turn one thing: those words in turning order, likeliest first. The player
   * then turns a preview and confirms it. Null anywhere else.
   */
  turnings?(path: Path, words: string[], scene: Scene<Table, Secret, Event>): string[] | null;
  /** Names the button that goes through a path's `turnings`, where "Turn it" would not do. */
  turnLabel?(path: Path): Phrase | null;
  /** The options that the set-up form leaves out after a preset, because another setting does their job. */
  hiddenOptions?(preset: Record<string, unknown>): string[];

  /** Null for an event that needs no line. It never gets the host's events. */
  log(event: Event, rulesVersion: number): LogLine | null;
  /** Null for all but the few events that a player will remember. `before` is the table before the action. */
  moment(event: Event, before: Table): BigMoment | null;
  /** The whole position as sentences. */
  read(scene: Scene<Table, Secret, Event>): Phrase[];
  /** Not asked for an abandoned match. */
  ending(outcome: Outcome, scene: Scene<Table, Secret, Event>): Ending;
  tutorial: Tutorial<Table, Secret>;
  /** For the entry's `otherSide`. */
  otherTutorial?: Tutorial<Table, Secret>;

  /** A player's public holdings, in their panel. Keep it to a row of chips. */
  Holdings: Part<{ scene: Scene<Table, Secret, Event>; seat: Seat }>;
  /** Below the board: the viewer's `Hand`, the piles and any controls. Its parts wrap, and never scroll sideways. */
  Dock: Part<{ scene: Scene<Table, Secret, Event> }>;
  /** What is left to spend, in the prompt bar. */
  Budget?: Part<{ scene: Scene<Table, Secret, Event> }>;
  /** Above the board, for news that must not be missed. */
  Banner?: Part<{ scene: Scene<Table, Secret, Event> }>;
  /** In the space beside the board. It positions itself, and covers nothing that can be picked. */
  Overlay?: Part<{ scene: Scene<Table, Secret, Event> }>;
  /** A tab beside the log and the chat. Its title is null for a viewer who has no use for it. */
  tab?: {
    title(scene: Scene<Table, Secret, Event>): Phrase | null;
    Panel: Part<{ scene: Scene<Table, Secret, Event> }>;
  };
  /** More of the story, for the end screen. */
  Epilogue?: Part<{ scene: Scene<Table, Secret, Event> }>;
  /** Pages of the game's own, at `/g/ID/NAME`, linked from its rules. */
  pages?: Record<string, { title: Phrase; load(): Promise<ComponentType<{ text: (phrase: Phrase) => string }>> }>;
}

/** A game's events travel among the host's, so this does not compile if one of them takes a host's type. */
export function defineClient<Table, Secret, Event extends GameEvent, D>(
  client: GameClient<Table, Secret, Event, D> & Record<Event["type"] & MatchEvent["type"], "is the host's event">,
): GameClient<Table, Secret, Event, D> {
  return client;
}
