import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../shared/core/play.ts";
import { Dialog, Toggle } from "../ui/controls.tsx";
import { LanguageChoice } from "../ui/frame.tsx";
import { t } from "../app/language.ts";
import { prefer, preferences, recall, seatsHeld } from "../app/storage.ts";
import { outsideLink } from "../app/router.tsx";
import { Credit } from "../pages/games.tsx";
import { Share } from "../ui/share.tsx";
import type { Sitting } from "./state/table-state.ts";

async function allowNotifications(wanted: boolean): Promise<void> {
  prefer({ notify: wanted && (await Notification.requestPermission()) === "granted" });
}

export function Menu({
  sitting,
  passTo,
  onClose,
}: {
  sitting: Sitting;
  passTo: (seat: Seat) => void;
  onClose: () => void;
}): JSX.Element {
  const { id, seat, seats, status } = sitting.latest;
  const { sound, notify, textView } = preferences.value;
  const [moving, setMoving] = useState(false);
  const playing = seat !== null && status === "playing" && !seats[seat]?.resigned;
  const item = (label: string, job: () => unknown): JSX.Element => {
    const pick = (): void => {
      onClose();
      job();
    };
    return (
      <button type="button" onClick={pick}>
        {label}
      </button>
    );
  };
  const resign = async (): Promise<void> => {
    if (await sitting.confirm(t("menu.resignSure"))) sitting.request("resign", {});
  };
  return (
    <Dialog title={t("menu")} onClose={onClose}>
      <div class="row">
        {item(t("menu.lookBack"), () => (sitting.replaying.value = { start: "first" }))}
        {playing && item(t("menu.sinceTurn"), () => (sitting.replaying.value = { start: "own" }))}
        {seatsHeld(id)
          .filter((each) => each !== seat)
          .map((each) => item(t("menu.switch", { who: sitting.nameOf(each) }), () => passTo(each)))}
      </div>
      <div>
        <Toggle label={t("menu.sound")} checked={sound} onChange={(on) => prefer({ sound: on })} />
        {"Notification" in window && isSecureContext && (
          <Toggle label={t("menu.notify")} checked={notify} onChange={allowNotifications} />
        )}
        <Toggle label={t("menu.textView")} checked={textView} onChange={(on) => prefer({ textView: on })} />
      </div>
      <LanguageChoice />
      {moving && seat !== null ? (
        <Share label={t("menu.seatLink")} url={outsideLink(`m/${id}#seat=${seat}.${recall(id).tokens[seat]}`)} />
      ) : (
        <Share label={t("menu.watchLink")} url={outsideLink(`m/${id}`)} />
      )}
      {playing && (
        <div class="row">
          <button type="button" aria-pressed={moving} onClick={() => setMoving(!moving)}>
            {t("menu.move")}
          </button>
          {!seats[seat]?.standIn && item(t("menu.leave"), () => sitting.request("leave", {}))}
          {item(t("menu.resign"), resign)}
        </div>
      )}
      <Credit entry={sitting.game.entry} />
    </Dialog>
  );
}
