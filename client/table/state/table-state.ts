import { computed, effect, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { must } from "../../../shared/core/lists.ts";
import type { Offers, Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Pointed, PromptInfo } from "../../../shared/protocol/protocol.ts";
import { isolate, t } from "../../app/language.ts";
import { recall } from "../../app/storage.ts";
import { seatLook, type SeatLook } from "../../board/seats.ts";
import type { Scene } from "../../kit/game.ts";
import type { LoadedGame } from "../../kit/loaded.tsx";
import { keepTogether } from "../plan/commentary.ts";
import { Sketches } from "../plan/sketches.ts";
import { Tools } from "../plan/tools.ts";
import { Details } from "./details.ts";
import { winnersIn } from "../replay/verdict.ts";
import { isHostEvent, lineFor, say } from "./events.ts";
import { Guide, tutorialFor } from "./guide.ts";
import { Notices } from "./notices.ts";
import { Picking } from "./picking.ts";
import { Playback, positionOf, type Names, type Position } from "./playback.ts";
import { Recap } from "./recap.ts";
import { speakerOf, type MatchSession } from "./session.ts";
import { Spotlight, SPOTLIGHT_MS } from "./spotlight.ts";
import { loadTastes, SPEEDS, tastes } from "./tastes.ts";
import { Timeline } from "./timeline.ts";

/** The parts of a table whose match has started. A component takes those it needs from `useTable`. */
export interface TableState {
  game: LoadedGame;
  session: MatchSession;
  playback: Playback;
  timeline: Timeline;
  picking: Picking;
  details: Details;
  notices: Notices;
  spotlight: Spotlight;
  sketches: Sketches;
  tools: Tools;
  guide: Guide;
  recap: Recap;
  /** The position that the player acts in: the one on show, or the latest while their clock is running. */
  playable: ReadonlySignal<Position>;
  boardReady: Signal<boolean>;
  /** The position that the board has drawn, which `scene` may be ahead of. */
  sceneOnBoard: () => Scene;
  /** A prompt opens once the board has caught up with it, and stays open while others' actions are shown. */
  prompt: ReadonlySignal<PromptInfo | null>;
  scene: ReadonlySignal<Scene>;
  /** The holder's name in the position on show, or among the `names` of an earlier moment. */
  nameOf: (seat: Seat, names?: Names) => string;
  text: (phrase: Phrase, names?: Names) => string;
  look: (seat: Seat) => SeatLook;
  close: () => void;
}

export const TableContext = createContext<TableState | null>(null);

export const useTable = (): TableState => must(useContext(TableContext));

/** With longer than this to go, nobody misses the seconds that an animation takes. */
const PRESSING_MS = 60 * 60_000;

function isOnTheClock(session: MatchSession): boolean {
  const { seat, seats } = session.snapshot;
  const deadline = seat === null ? null : (seats[seat]?.deadline ?? null);
  return deadline !== null && deadline - session.connection.serverTime() < PRESSING_MS;
}

export function openTable(session: MatchSession, game: LoadedGame): TableState {
  const { client } = game;
  const { rulesVersion } = session.snapshot;
  loadTastes();
  const playback = new Playback(positionOf(session.snapshot), {
    lineFor: (event) =>
      lineFor(client, event, rulesVersion, session.snapshot.result ? winnersIn(session.snapshot) : undefined),
    momentOf: (event, before) => client.moment(event, before.table),
    speed: () => SPEEDS[tastes.peek().speed],
    hurried: () => onTheClock.peek(),
  });
  const timeline: Timeline = new Timeline(session, playback);
  const onTheClock: ReadonlySignal<boolean> = computed(() => !timeline.replay.value && isOnTheClock(session));
  const playable = computed(() => (onTheClock.value ? positionOf(session.snapshot) : playback.shown.value));
  const nameOf = (seat: Seat, names: Names = []): string =>
    isolate(names[seat] ?? playback.shown.value.names[seat] ?? t("seat.number", { number: seat + 1 }));
  const text = (phrase: Phrase, names?: Names): string => game.translate(phrase, (seat) => nameOf(seat, names));
  const look = (seat: Seat): SeatLook => client.look?.(seat, playback.shown.value.view.table) ?? seatLook(seat);
  const notices = new Notices(text);
  const spotlight = new Spotlight();
  const sketches = new Sketches(session, notices, !client.secretHands);
  const tools = new Tools(client.places, playback.shown, sketches);
  const guide = new Guide(session.id, tutorialFor(game.entry, client, session.snapshot.seat), playback.shown);
  const recap = new Recap(session.snapshot, playback);
  const gameEvents = computed(() =>
    playback.log.value.map(({ event }) => event).filter((event) => !isHostEvent(event)),
  );
  const prompt = computed(() => {
    const latest = session.snapshot.prompt;
    return !timeline.replay.value && latest && playable.value.live?.prompt?.id === latest.id ? latest : null;
  });

  function sceneWith(offers: Offers | null, draft: Path, picked: Path = []): Scene {
    const { view, seat } = playable.value;
    return {
      ...view,
      seat,
      rulesVersion,
      options: session.snapshot.settings.options as object,
      offers,
      draft,
      get events() {
        return gameEvents.value;
      },
      choose: (path) => picking.choose(path),
      propose: (path) => picking.propose(path),
      picked,
      putBack: () => picking.reset(),
      point: (path) => picking.hover(path),
      showAgain: (events) => playback.again(events),
      text: (phrase) => text(phrase),
      look,
    };
  }

  const details = new Details(async (paths) => (await session.ask("details", { paths })).branches);
  const picking: Picking = new Picking({
    prompt,
    coming: computed(() => session.snapshot.prompt),
    catchUp: () => playback.skip(),
    asksFirst: (action) => client.asksFirst?.(action) ?? false,
    turnings: (path, words) => client.turnings?.(path, words, sceneWith(null, path)) ?? null,
    details,
    describe: (action) => session.ask("describe", { action }),
    async send(promptId, action) {
      if (onTheClock.peek()) playback.skip();
      const before = session.snapshot;
      await session.ask("action", { promptId, action });
      guide.played(action, before);
    },
    notices,
  });
  const scene = computed(() => sceneWith(picking.offers.value, picking.draft.value, picking.picked.value));

  function pointed({ seat, place }: Pointed): void {
    if (recall(session.id).muted.includes(speakerOf({ seat, name: session.snapshot.seats[seat]?.name ?? "" }))) return;
    if (client.places.all.includes(place)) spotlight.show(place, SPOTLIGHT_MS);
    notices.tell(say("point.by", { who: { seat } }));
  }

  // Bots wait for someone who is putting an action together out of turn.
  const choosing = computed(() => picking.picked.value.length > 0 && session.snapshot.prompt?.due === false);
  const holdBots = (): (() => void) | undefined => {
    if (!choosing.value) return;
    const tell = (active: boolean): void => void session.ask("choosing", { active }).catch(() => undefined);
    tell(true);
    return () => tell(false);
  };

  const stops = [
    effect(holdBots),
    // A player who has begun to act has seen enough.
    picking.picked.subscribe((picked) => picked.length > 0 && onTheClock.peek() && playback.skip()),
    session.subscribe(recap),
    session.subscribe(timeline),
    session.subscribe({ pointed }),
    sketches.stop,
    keepTogether(sketches, timeline),
    picking.stop,
    () => playback.skip(),
  ];
  const close = (): void => stops.forEach((stop) => stop());
  return {
    game,
    session,
    playback,
    timeline,
    picking,
    details,
    notices,
    spotlight,
    sketches,
    tools,
    guide,
    recap,
    playable,
    boardReady: signal(false),
    sceneOnBoard: () => ({ ...scene.peek(), ...playback.shown.peek().view }),
    prompt,
    scene,
    nameOf,
    text,
    look,
    close,
  };
}

/** What the viewer is to do next: the next word of their draft, or else what the prompt asks. */
export function useAsked(): Phrase | null {
  const { game, picking, prompt, scene } = useTable();
  const { offers, draft } = scene.value;
  // A first word that picked itself is what the prompt asks for, and the prompt also says why.
  const own = offers && (draft.length === 0 || picking.canStepBack.value);
  return (own ? game.client.guidance?.(scene.value) : null) ?? prompt.value?.phrase ?? null;
}

export const useScene = (): Scene => useTable().scene.value;

/** Whose turn it is in what is on show. */
export function useDue(): Seat[] {
  const { playback, playable, session } = useTable();
  const { live } = playable.value;
  const begun = playback.turnBegun.value;
  if (!live) return [];
  if (begun !== null && playable.value === playback.shown.value) return [begun];
  // Once the viewer has played, the board is behind for a moment, and must not go on saying that it is their turn.
  return live.prompt?.due && session.snapshot.due.length > 0 ? session.snapshot.due : live.due;
}
