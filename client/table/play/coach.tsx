import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../app/language.ts";
import { recall, remember } from "../../app/storage.ts";
import { GLYPHS, ShortButton } from "../../ui/controls.tsx";
import { isHostEvent } from "../state/events.ts";
import { useTable } from "../state/table-state.ts";

/** The guided match's advice. Each step is passed by doing what it says, on the real table. */
export function Coach(): JSX.Element | null {
  const { session, game, playback, text } = useTable();
  const { id, seat, status } = session.snapshot;
  const { lessons } = game.client;
  const [step, setStep] = useState(() => recall(id).lesson);
  const log = playback.log.value;
  const seen = useRef(log.at(-1)?.id ?? 0);

  function moveTo(next: number): void {
    remember(id, (memory) => (memory.lesson = next));
    setStep(next);
  }

  useEffect(() => {
    if (step === undefined || seat === null) return;
    let reached = step;
    for (const { event, fresh } of log.filter((logged) => logged.id > seen.current)) {
      if (fresh && !isHostEvent(event) && lessons[reached]?.done?.(event, seat)) reached++;
    }
    seen.current = log.at(-1)?.id ?? 0;
    if (reached !== step) moveTo(reached);
  }, [log]);

  const lesson = step === undefined ? undefined : lessons[step];
  if (step === undefined || !lesson || status !== "playing") return null;
  const last = step + 1 === lessons.length;
  return (
    <div class="banner coach" role="note" aria-label={t("coach.label")}>
      <p aria-live="polite">
        <span class="tag gold">
          {step + 1} / {lessons.length}
        </span>{" "}
        {text(lesson.phrase)}
      </p>
      <ShortButton
        outline={last ? GLYPHS.close : GLYPHS.next}
        label={t(last ? "coach.finish" : "coach.next")}
        onClick={() => moveTo(step + 1)}
      />
    </div>
  );
}
