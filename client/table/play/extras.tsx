import { useMemo, useState } from "preact/hooks";
import type { JSX } from "preact";
import type { Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { t } from "../../app/language.ts";
import { GLYPHS, ShortButton } from "../../ui/controls.tsx";
import { useLoad } from "../../ui/loading.tsx";
import { say } from "../state/events.ts";
import { useTable } from "../state/table-state.ts";

export interface Hint {
  thinking: boolean;
  /** Why the action that is up for confirming is advised. */
  reason: Phrase | null;
  ask: () => void;
}

export function useHint(): Hint {
  const { session, picking, details, notices } = useTable();
  const [thinking, setThinking] = useState(false);
  const [given, setGiven] = useState<{ action: Path; reason: Phrase } | null>(null);
  async function think(): Promise<void> {
    const { promptId, action, reason } = await session.ask("hint", {});
    if (!action) return;
    const description = await details.of(action);
    if (!description || promptId !== session.snapshot.prompt?.id) return;
    picking.suggest(action);
    setGiven({ action, reason: say("bar.hinted", { action: description.phrase, reason: reason ?? "" }) });
  }
  function ask(): void {
    setThinking(true);
    think()
      .catch(notices.fail)
      .finally(() => setThinking(false));
  }
  return { thinking, ask, reason: given && given.action === picking.armed.value ? given.reason : null };
}

/** It says what it would take back: in its tip to a mouse, and in a question to a finger, which cannot hover. */
function Undo(): JSX.Element {
  const { session, notices, text } = useTable();
  const [busy, setBusy] = useState(false);
  const promptId = session.snapshot.prompt?.id;
  const named = useMemo(
    () => session.ask("describe", { action: ["@undo"] }).then(({ phrase }) => phrase),
    [session.snapshot.seq],
  );
  const last = useLoad(() => named, [named]).value;
  async function undo(): Promise<void> {
    const action = await named;
    if (matchMedia("(hover: none)").matches && !(await notices.confirm(say("bar.undoSure", { action })))) return;
    if (session.snapshot.prompt?.id === promptId) await session.ask("undo", {});
    else notices.tell(say("notice.putBack"));
  }
  function press(): void {
    setBusy(true);
    undo()
      .catch(notices.fail)
      .finally(() => setBusy(false));
  }
  return (
    <ShortButton
      outline={GLYPHS.undo}
      label={t("bar.undo")}
      detail={last && text(say("bar.undoWhat", { action: last }))}
      busy={busy}
      onClick={press}
    />
  );
}

/** Undo, Hint and Skip. */
export function Extras({ hint }: { hint: Hint }): JSX.Element {
  const { picking, playback, session } = useTable();
  const { canUndo, settings, prompt } = session.snapshot;
  const settled = !picking.pending.value && !picking.canStepBack.value;
  return (
    <div class="bar-extras">
      {canUndo && settled && <Undo />}
      {settings.hints && prompt?.due && picking.offers.value && settled && (
        <ShortButton outline={GLYPHS.hint} label={t("bar.hint")} busy={hint.thinking} onClick={hint.ask} />
      )}
      {playback.busy.value && !picking.offers.value && (
        <ShortButton outline={GLYPHS.skip} label={t("bar.skip")} onClick={() => playback.skip()} />
      )}
    </div>
  );
}
