import type { JSX } from "preact";
import { t } from "../../app/language.ts";
import { GLYPHS, ShortButton } from "../../ui/controls.tsx";
import { useTable } from "../state/table-state.ts";

/** The guided match's advice. Each step is passed by doing what it says, on the real table. */
export function Coach(): JSX.Element | null {
  const { guide, text } = useTable();
  const advice = guide.advice.value;
  if (!advice) return null;
  const [done, count] = [guide.learnt.value?.length ?? 0, guide.tutorial.lessons.length];
  return (
    <div class="banner coach" role="note" aria-label={t("coach.label")}>
      <p aria-live="polite">
        <span class="tag gold">{done < count ? `${done + 1} / ${count}` : t("coach.done")}</span> {text(advice.phrase)}
      </p>
      <ShortButton
        outline={GLYPHS.close}
        label={t(done < count ? "coach.skip" : "coach.finish")}
        onClick={() => guide.end()}
      />
    </div>
  );
}
