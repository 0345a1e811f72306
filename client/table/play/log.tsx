import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../app/language.ts";
import type { LogLine } from "../../kit/game.ts";
import { SeatMark } from "../../ui/controls.tsx";
import { Problem, useJob } from "../../ui/loading.tsx";
import { Die } from "../../ui/pieces.tsx";
import type { Logged } from "../state/playback.ts";
import { useAsked, useTable, type TableState } from "../state/table-state.ts";

/** Until the reader asks for all. */
const SHOWN_LINES = 150;
const SPOKEN_LINES = 12;
/** Stands on each side of a seat's number while a line is translated. No name can hold it. */
const NAME_MARK = "\0";

/** A line with its dice, and each name in its seat's colour. */
function drawLine(
  { game, look, nameOf, spotlight }: TableState,
  { id, event, names }: Logged,
  { phrase, seat, place, heading }: LogLine,
): JSX.Element {
  const parts = game.translate(phrase, (named) => NAME_MARK + named + NAME_MARK).split(NAME_MARK);
  const name = (named: number): JSX.Element => <b style={{ "--seat": look(named).colour }}>{nameOf(named, names)}</b>;
  return (
    <li
      key={id}
      class={`${heading ? "heading" : ""} ${place ? "placed" : ""}`}
      onPointerEnter={() => spotlight.show(place ?? null)}
    >
      {heading && seat !== undefined && <SeatMark look={look(seat)} />}
      {event.dice && (
        <span class="log-dice" aria-hidden="true">
          {event.dice.map((face) => (
            <Die face={face} />
          ))}
        </span>
      )}
      <span>{parts.map((part, index) => (index % 2 === 0 ? part : name(Number(part))))}</span>
    </li>
  );
}

export function Log(): JSX.Element {
  const table = useTable();
  const { session, look, playback, spotlight, timeline } = table;
  const cast = session.snapshot.seats.map((_, seat) => look(seat).colour).join();
  // Preact passes over an element that it has seen before, so a new event costs one line and not the whole log.
  const drawn = useMemo(() => new WeakMap<Logged, JSX.Element>(), [cast]);
  const [whole, setWhole] = useState(false);
  const { busy, problem, run } = useJob();
  const all = playback.log.value.filter(({ line }) => line);
  const lines = whole ? all : all.slice(-SHOWN_LINES);
  const lacking = !timeline.replay.value && !session.hasWholeHistory;
  async function showAll(): Promise<void> {
    if (lacking) await timeline.showWholeHistory();
    setWhole(true);
  }
  for (const entry of lines) if (entry.line && !drawn.has(entry)) drawn.set(entry, drawLine(table, entry, entry.line));
  return (
    <div
      class="log from-end"
      role="group"
      aria-label={t("log")}
      tabIndex={0}
      onPointerLeave={(event) => event.pointerType !== "touch" && spotlight.show(null)}
    >
      <ol>{lines.map((entry) => drawn.get(entry))}</ol>
      <Problem text={problem} />
      {(lacking || lines.length < all.length) && (
        <button type="button" class="plain" disabled={busy} onClick={() => run(showAll)}>
          {t("log.whole")}
        </button>
      )}
    </div>
  );
}

/** The latest thing that happened, for a bar that has nothing to ask. */
export function LastLine(): JSX.Element {
  const { playback, text } = useTable();
  const last = playback.log.value.findLast(({ line }) => line && !line.heading)?.line;
  return <p class="asked quiet">{last && text(last.phrase)}</p>;
}

/** Tells a screen reader each new event once, whichever tab is open. */
export function Announcer(): JSX.Element {
  const { playback, prompt, text } = useTable();
  const fresh = playback.log.value.filter(({ line, fresh }) => line && fresh).slice(-SPOKEN_LINES);
  const open = prompt.value;
  const asked = useAsked();
  return (
    <div class="unseen" role="log" aria-live="polite" aria-relevant="additions" aria-label={t("log.latest")}>
      {fresh.map(({ id, line }) => line && <p key={id}>{text(line.phrase)}</p>)}
      {open?.due && asked && <p key={`${open.id} ${asked.key}`}>{text(asked)}</p>}
    </div>
  );
}
