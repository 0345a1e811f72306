import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../../shared/core/play.ts";
import { GLYPHS, Icon, IconButton } from "../../ui/controls.tsx";
import { t } from "../../app/language.ts";
import { recall, remember } from "../../app/storage.ts";
import { isMatchEvent } from "../state/lines.ts";
import type { Sitting } from "../state/table-state.ts";

/** Offers a replay to a player who comes back to a table on which something has happened. */
export function CatchUp({ sitting, seat }: { sitting: Sitting; seat: Seat }): JSX.Element | null {
  const { visit, picking } = sitting;
  const [missed, setMissed] = useState(false);

  function noteSeen(): void {
    if (!document.hidden) remember(visit.id, (memory) => (memory.seen = { seat, seq: sitting.latest.seq }));
  }

  useEffect(() => {
    const comeBack = (): void => {
      const { seen } = recall(visit.id);
      if (seen?.seat === seat && visit.events.peek().some((event) => event.seq > seen.seq && !isMatchEvent(event)))
        setMissed(true);
      noteSeen();
    };
    comeBack();
    document.addEventListener("visibilitychange", comeBack);
    return () => document.removeEventListener("visibilitychange", comeBack);
  }, []);
  useEffect(noteSeen, [sitting.latest.seq]);
  const busy = picking.pending.value !== null || sitting.replaying.value !== null;
  useEffect(() => void (busy && setMissed(false)), [busy]);

  return missed ? (
    <div class="catch-up">
      <button type="button" class="offer" onClick={() => (sitting.replaying.value = { start: "own" })}>
        <Icon outline={GLYPHS.play} /> {t("replay.missed")}
      </button>
      <IconButton outline={GLYPHS.close} label={t("close")} onClick={() => setMissed(false)} />
    </div>
  ) : null;
}
