import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../../shared/core/play.ts";
import { t } from "../../app/language.ts";
import { seatsHeld } from "../../app/storage.ts";
import { SeatMark } from "../../ui/controls.tsx";
import { useTable } from "../state/table-state.ts";

/** Time to see how one's own turn ended. */
const LAST_LOOK_MS = 1000;

/**
 * For people who share a device: the table passes to whichever of them is due. Returns the seat for which the curtain
 * is down, and how to raise it. While it is down, nothing of the table is in the page.
 */
export function useHandOver(): {
  curtained: Seat | null;
  raise: () => void;
  passTo: (seat: Seat) => void;
} {
  const { session, game, playback, timeline } = useTable();
  const { id, seat, due, status } = session.snapshot;
  const held = seatsHeld(id);
  const { secretHands } = game.client;
  const [curtained, setCurtained] = useState(held.length > 1 && secretHands && status === "playing" ? seat : null);
  const [wanted, setWanted] = useState(seat);
  const passTo = (next: Seat): void => {
    setWanted(next);
    if (secretHands) setCurtained(next);
    session.connect(next);
  };
  const settled = !playback.busy.value && !timeline.replay.value;
  useEffect(() => {
    const next = held.find((each) => due.includes(each));
    if (!settled || next === undefined || seat === null || due.includes(wanted ?? seat)) return;
    const timer = setTimeout(() => passTo(next), curtained === null ? LAST_LOOK_MS : 0);
    return () => clearTimeout(timer);
  }, [due.join(), settled]);
  return { curtained, raise: () => setCurtained(null), passTo };
}

export function Curtain({ seat, onRaise }: { seat: Seat; onRaise: () => void }): JSX.Element {
  const { nameOf, look, session } = useTable();
  const who = nameOf(seat);
  return (
    <div class="curtain">
      <SeatMark look={look(seat)} />
      <h2>{t("curtain.pass", { who })}</h2>
      <button type="button" class="primary" disabled={session.snapshot.seat !== seat} onClick={onRaise}>
        {t("curtain.raise", { who })}
      </button>
    </div>
  );
}
