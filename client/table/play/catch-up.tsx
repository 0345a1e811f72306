import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../../shared/core/play.ts";
import { t } from "../../app/language.ts";
import { recall, remember } from "../../app/storage.ts";
import { GLYPHS, Icon, IconButton } from "../../ui/controls.tsx";
import { isHostEvent } from "../state/events.ts";
import { useTable } from "../state/table-state.ts";

/** Offers a replay to a player who comes back to a table on which something has happened. */
export function CatchUp({ seat }: { seat: Seat }): JSX.Element | null {
  const { session, picking, timeline } = useTable();
  const [missed, setMissed] = useState(false);

  function noteSeen(): void {
    if (!document.hidden) remember(session.id, (memory) => (memory.seen = { seat, seq: session.snapshot.seq }));
  }

  useEffect(() => {
    const comeBack = (): void => {
      const { seen } = recall(session.id);
      if (seen?.seat === seat && session.events.peek().some((event) => event.seq > seen.seq && !isHostEvent(event)))
        setMissed(true);
      noteSeen();
    };
    comeBack();
    document.addEventListener("visibilitychange", comeBack);
    return () => document.removeEventListener("visibilitychange", comeBack);
  }, []);
  useEffect(noteSeen, [session.snapshot.seq]);
  const busy = picking.pending.value !== null || timeline.replay.value !== null;
  useEffect(() => void (busy && setMissed(false)), [busy]);

  return missed ? (
    <div class="catch-up">
      <button type="button" class="offer" onClick={() => timeline.lookBack("own")}>
        <Icon outline={GLYPHS.play} /> {t("replay.missed")}
      </button>
      <IconButton outline={GLYPHS.close} label={t("close")} onClick={() => setMissed(false)} />
    </div>
  ) : null;
}
