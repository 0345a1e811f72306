import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../../shared/core/play.ts";
import { t } from "../../app/language.ts";
import { recall, remember, seatsHeld } from "../../app/storage.ts";
import { GLYPHS, IconButton, ShortButton } from "../../ui/controls.tsx";
import { isHostEvent } from "../state/events.ts";
import { highlights } from "../state/recap.ts";
import { SPOTLIGHT_MS } from "../state/spotlight.ts";
import { useTable } from "../state/table-state.ts";

const LINES = 2;

/** Whether the player has come back to a table on which something has happened, and how to clear that. */
function useMissed(seat: Seat): [boolean, () => void] {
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

  return [missed && seatsHeld(session.id).length === 1, () => setMissed(false)];
}

/** What changed since the player's last turn. A wide screen has the log beside it, and needs this only after an absence. */
export function SinceLastTurn({ seat }: { seat: Seat }): JSX.Element | null {
  const { recap, timeline, spotlight, text } = useTable();
  const [missed, clear] = useMissed(seat);
  const lines = recap.lines.value;
  const shown = highlights(lines, seat, LINES);
  const dismiss = (): void => {
    clear();
    recap.dismiss();
  };
  if (timeline.replay.value || (lines.length === 0 && !missed)) return null;
  return (
    <section class="banner recap" data-missed={missed} aria-label={t("menu.sinceTurn")}>
      <div>
        <strong>{t("menu.sinceTurn")}</strong>{" "}
        {lines.length > shown.length && (
          <span class="quiet">{t("recap.more", { count: lines.length - shown.length })}</span>
        )}
        <ul>
          {shown.map(
            ({ id, line, names }) =>
              line && (
                <li key={id} onClick={() => spotlight.show(line.place ?? null, SPOTLIGHT_MS)}>
                  {text(line.phrase, names)}
                </li>
              ),
          )}
        </ul>
      </div>
      <ShortButton outline={GLYPHS.play} label={t("replay.missed")} onClick={() => timeline.lookBack("own")} />
      <IconButton outline={GLYPHS.close} label={t("recap.close")} onClick={dismiss} />
    </section>
  );
}
