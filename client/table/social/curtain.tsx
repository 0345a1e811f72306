import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../../shared/core/play.ts";
import { SeatMark } from "../../ui/controls.tsx";
import { t } from "../../app/language.ts";
import { seatsHeld } from "../../app/storage.ts";
import type { Sitting } from "../state/table-state.ts";

/** Time to see how one's own turn ended. */
const LAST_LOOK_MS = 1000;

/**
 * For people who share a device: the table passes to whichever of them is due. Returns the seat for which the curtain
 * is down, and how to raise it. While it is down, nothing of the table is in the page.
 */
export function useHandOver(sitting: Sitting): {
  curtained: Seat | null;
  raise: () => void;
  passTo: (seat: Seat) => void;
} {
  const { id, seat, due, status } = sitting.latest;
  const held = seatsHeld(id);
  const { secretHands } = sitting.game.client;
  const [curtained, setCurtained] = useState(held.length > 1 && secretHands && status === "playing" ? seat : null);
  const [wanted, setWanted] = useState(seat);
  const passTo = (next: Seat): void => {
    setWanted(next);
    if (secretHands) setCurtained(next);
    sitting.visit.connect(next);
  };
  const settled = !sitting.playback.busy.value && !sitting.replaying.value;
  useEffect(() => {
    const next = held.find((each) => due.includes(each));
    if (!settled || next === undefined || seat === null || due.includes(wanted ?? seat)) return;
    const timer = setTimeout(() => passTo(next), curtained === null ? LAST_LOOK_MS : 0);
    return () => clearTimeout(timer);
  }, [due.join(), settled]);
  return { curtained, raise: () => setCurtained(null), passTo };
}

export function Curtain({
  sitting,
  seat,
  onRaise,
}: {
  sitting: Sitting;
  seat: Seat;
  onRaise: () => void;
}): JSX.Element {
  const who = sitting.nameOf(seat);
  return (
    <div class="curtain">
      <SeatMark look={sitting.look(seat)} />
      <h2>{t("curtain.pass", { who })}</h2>
      <button type="button" class="primary" disabled={sitting.latest.seat !== seat} onClick={onRaise}>
        {t("curtain.raise", { who })}
      </button>
    </div>
  );
}
