import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { nth, range } from "../../../shared/core/lists.ts";
import type { GameEvent } from "../../../shared/core/play.ts";
import type { ReplayFrame } from "../../../shared/protocol/protocol.ts";
import { outsideLink } from "../../app/address.ts";
import { t } from "../../app/language.ts";
import { setQuery } from "../../app/tab.ts";
import { Choice, GLYPHS, IconButton, SeatMark } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Await } from "../../ui/loading.tsx";
import { Chip } from "../../ui/pieces.tsx";
import { Share } from "../../ui/share.tsx";
import { isShareable, sealedMs } from "../alone/seal.ts";
import { positionQuery } from "../links.ts";
import { LastLine } from "../play/log.tsx";
import { words } from "../review/words.ts";
import { Keepsakes } from "../share/keepsakes.tsx";
import type { Position } from "../state/playback.ts";
import { useTable } from "../state/table-state.ts";
import type { Angle, ReplayStart } from "../state/timeline.ts";
import { useFrames, viewAt } from "./frames.ts";

const REST_MS = 350;
/** A puzzle's solution plays itself, and each of its actions is to be understood. */
const SOLUTION_REST_MS = 1800;

const ADDRESS_MS = 200;

/** A frame's events, after those that seat whoever is new in it. */
function eventsAt(frames: ReplayFrame[], index: number): GameEvent[] {
  const { names = [], events } = nth(frames, index);
  const before = names.length > 0 ? frames.slice(0, index).findLast((frame) => frame.names)?.names : undefined;
  return [...names.flatMap((name, seat) => (name === before?.[seat] ? [] : { type: "seated", seat, name })), ...events];
}

function indexFor(frames: ReplayFrame[], start: ReplayStart): number {
  if (start === "first") return 0;
  return Math.max(
    0,
    frames.findLastIndex(({ own, step }) => (start === "own" ? own : step <= start)),
  );
}

interface ControlsProps {
  frames: ReplayFrame[];
  angle: Angle;
  /** Where to begin, and where the controls leave their place for the next angle. */
  position: { current: ReplayStart };
  bare?: boolean;
}

function Controls({ frames, angle, position, bare }: ControlsProps): JSX.Element {
  const { playback, session, timeline } = useTable();
  const [index, setIndex] = useState(() => indexFor(frames, position.current));
  const isSolution = session.snapshot.puzzle?.shown === true;
  const [playing, setPlaying] = useState(position.current === "own" || isSolution);
  const [sharing, setSharing] = useState(false);
  const last = frames.length - 1;
  const { step } = nth(frames, index);
  position.current = step;

  function positionAt(at: number): Position {
    const { secrets, ...view } = viewAt(frames, at);
    const names = frames.findLast((frame, each) => each <= at && frame.names)?.names ?? [];
    // The review's better line leaves the match as it was played, so it brings its own views.
    const moment = timeline.wanted.peek()?.moment;
    if (moment?.step === nth(frames, at).step && moment.seat === angle)
      return { view: nth(moment.line, 0).view, names, live: null, seat: angle };
    return { view, names, live: null, ...(angle === "all" ? { seat: null, hands: secrets } : { seat: angle }) };
  }

  function scrub(to: number): void {
    setIndex(to);
    playback.jump(
      positionAt(to),
      range(to + 1).flatMap((at) => eventsAt(frames, at)),
    );
  }

  function forward(): void {
    if (index === last) return setPlaying(false);
    setIndex(index + 1);
    playback.add({ position: positionAt(index + 1), events: eventsAt(frames, index + 1) });
  }

  function playOrPause(): void {
    if (!playing && index === last) scrub(0);
    setPlaying(!playing);
  }

  useEffect(() => scrub(index), []);
  useEffect(() => timeline.reached(step, index === last, nth(frames, last).step), [index, last]);
  const wanted = timeline.wanted.value;
  const obeyed = useRef(wanted);
  useEffect(() => {
    if (!wanted || wanted === obeyed.current) return;
    setPlaying(false);
    scrub(indexFor(frames, wanted.step));
  }, [wanted]);
  useEffect(() => {
    // An embed's address says how it looks, which a reload must find again.
    const timer = setTimeout(() => bare || setQuery(positionQuery(step, angle)), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [step]);
  const busy = playback.busy.value;
  useEffect(() => {
    const timer = playing && !busy ? setTimeout(forward, isSolution ? SOLUTION_REST_MS : REST_MS) : undefined;
    return () => clearTimeout(timer);
  }, [playing, busy, index]);

  return (
    <div class="replay-controls">
      <IconButton outline={GLYPHS.previous} label={t("replay.back")} onClick={() => scrub(Math.max(0, index - 1))} />
      <IconButton
        outline={playing ? GLYPHS.pause : GLYPHS.play}
        label={t(playing ? "replay.pause" : "replay.play")}
        onClick={playOrPause}
      />
      <IconButton outline={GLYPHS.next} label={t("replay.forward")} onClick={forward} />
      <input
        type="range"
        min={0}
        max={last}
        value={index}
        aria-label={t("replay.position")}
        onInput={(event) => scrub(event.currentTarget.valueAsNumber)}
      />
      <span class="quiet">
        {index} / {last}
      </span>
      {isShareable(session) && (
        <button type="button" class="plain" onClick={() => setSharing(true)}>
          {t("replay.link")}
        </button>
      )}
      {sharing && (
        <Dialog title={t("replay.link")} onClose={() => setSharing(false)}>
          <Share
            label={t("replay.linkLabel")}
            url={outsideLink(`m/${session.id}?${new URLSearchParams(positionQuery(step, angle))}`)}
          />
          {!bare && <Keepsakes />}
        </Dialog>
      )}
    </div>
  );
}

/** Takes the prompt bar's place. During play it has the viewer's own angle alone; afterwards, anyone's. */
export function ReplayBar({
  start,
  angle: linked,
  bare,
}: {
  start: ReplayStart;
  angle?: Angle;
  bare?: boolean;
}): JSX.Element {
  const { session, nameOf, game, timeline } = useTable();
  const latest = session.snapshot;
  const showsHands = latest.status === "finished" && sealedMs(session) === 0;
  const [angle, setAngle] = useState<Angle>(() => {
    if (session.airing.manner.peek() === "delayed") return "all";
    const known = linked === null || linked === "all" || (linked !== undefined && linked < latest.seats.length);
    return known && showsHands ? linked : latest.seat;
  });
  useEffect(() => {
    const { pathname } = location;
    return () => void (!bare && location.pathname === pathname && setQuery({}));
  }, []);
  const position = useRef(start);
  const wanted = timeline.wanted.value;
  useEffect(() => {
    if (wanted) position.current = wanted.step;
    if (wanted?.moment) setAngle(wanted.moment.seat);
  }, [wanted]);
  const replay = useFrames(angle);
  const angles: [Angle, string][] = [
    [null, t("replay.asSpectator")],
    ...latest.seats.map((_, seat): [Angle, string] => [seat, nameOf(seat)]),
    ["all", t("replay.allHands")],
  ];
  return (
    <section class="bar replay" aria-label={t("end.replay")}>
      <Await load={replay}>
        {(loaded) => <Controls key={loaded.angle ?? "none"} position={position} bare={bare} {...loaded} />}
      </Await>
      <LastLine />
      {!bare && (
        <div class="bar-buttons">
          {showsHands && game.client.secretHands && (
            <Choice label={t("replay.angle")} value={angle} options={angles} onChange={setAngle} />
          )}
          {latest.status === "finished" && !timeline.reviewing.value && isShareable(session) && (
            <button type="button" onClick={() => timeline.openReview()}>
              {words("review")}
            </button>
          )}
          <button type="button" class={latest.prompt?.due ? "primary" : ""} onClick={() => timeline.showPresent()}>
            {t(latest.prompt?.due ? "replay.yourTurn" : "replay.leave")}
          </button>
        </div>
      )}
    </section>
  );
}

export function HandChips({ secret }: { secret: unknown }): JSX.Element {
  const { game, text, session } = useTable();
  const faces = game.client.hand?.(secret, session.snapshot.rulesVersion) ?? [];
  return (
    <>
      {faces.map((face) => (
        <Chip icon={face.icon} word={text(face.title)} label={`${text(face.title)}: ${text(face.text)}`} />
      ))}
    </>
  );
}

/** Takes the dock's place in a broadcast, and in a replay that shows every hand. */
export function AllHands({ hands }: { hands: unknown[] }): JSX.Element {
  const { nameOf, look } = useTable();
  return (
    <div class="all-hands">
      {hands.map((secret, seat) => (
        <div class="dock-row" role="group" aria-label={nameOf(seat)}>
          <SeatMark look={look(seat)} />
          <HandChips secret={secret} />
        </div>
      ))}
    </div>
  );
}
