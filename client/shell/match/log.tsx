import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SeatMark } from "../controls.tsx";
import { t } from "../language.ts";
import type { Sitting } from "./sitting.ts";

const SHOWN_LINES = 150;
const SPOKEN_LINES = 12;

/** Keeps a list scrolled to its end, unless the reader has scrolled up. */
export function useStickyEnd<T extends HTMLElement>(): { ref: RefObject<T | null>; onScroll: () => void } {
  const ref = useRef<T>(null);
  const atEnd = useRef(true);
  useLayoutEffect(() => {
    if (atEnd.current && ref.current) ref.current.scrollTop = ref.current.scrollHeight;
  });
  const onScroll = (): void => {
    const list = ref.current;
    if (list) atEnd.current = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  };
  return { ref, onScroll };
}

export function Log({ sitting }: { sitting: Sitting }): JSX.Element {
  const sticky = useStickyEnd<HTMLOListElement>();
  const lines = sitting.playback.log.value.flatMap(({ id, line }) => (line ? { id, ...line } : [])).slice(-SHOWN_LINES);
  const point = (place: string | undefined): void => void (sitting.place.value = place ?? null);
  return (
    <ol
      class="log"
      aria-label={t("log")}
      tabIndex={0}
      {...sticky}
      onPointerLeave={(event) => event.pointerType !== "touch" && point(undefined)}
    >
      {lines.map(({ id, phrase, seat, place, heading }) => (
        <li key={id} class={`${heading ? "heading" : ""} ${place ? "placed" : ""}`} onPointerEnter={() => point(place)}>
          {heading && seat !== undefined && <SeatMark look={sitting.look(seat)} />}
          {sitting.text(phrase)}
        </li>
      ))}
    </ol>
  );
}

/** Tells a screen reader each new event once, whichever tab is open. */
export function Announcer({ sitting }: { sitting: Sitting }): JSX.Element {
  const fresh = sitting.playback.log.value.filter(({ line, fresh }) => line && fresh).slice(-SPOKEN_LINES);
  const { prompt } = sitting.shown;
  return (
    <div class="unseen" role="log" aria-live="polite" aria-relevant="additions" aria-label={t("log.latest")}>
      {fresh.map(({ id, line }) => line && <p key={id}>{sitting.text(line.phrase)}</p>)}
      {prompt?.due && <p key={prompt.id}>{sitting.text(prompt.phrase)}</p>}
    </div>
  );
}
