import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../shared/core/play.ts";
import { outsideLink } from "../app/address.ts";
import { t } from "../app/language.ts";
import { playerName } from "../app/site.ts";
import { cookieToken, prefer, preferences, recall, seatsHeld } from "../app/storage.ts";
import { Credit } from "../kit/loaded.tsx";
import { Toggle } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { LanguageChoice } from "../ui/frame.tsx";
import { NotifyToggle } from "../ui/notify.tsx";
import { ReportButton } from "../ui/people.tsx";
import { Share } from "../ui/share.tsx";
import { isShareable } from "./alone/seal.ts";
import { seatLink } from "./links.ts";
import { PaceSettings } from "./play/pace.tsx";
import { TimeItems } from "./social/time.tsx";
import { SoundSettings } from "./sound/controls.tsx";
import { say } from "./state/events.ts";
import { useTable } from "./state/table-state.ts";

/** Behind a curtain nobody has said who they are, so nothing can be done for a seat or seen from it. */
export function Menu({
  curtained,
  passTo,
  onShare,
  onClose,
}: {
  curtained: boolean;
  passTo: (seat: Seat) => void;
  onShare: () => void;
  onClose: () => void;
}): JSX.Element {
  const { session, notices, timeline, nameOf, game } = useTable();
  const { id, seat, seats, status, tournament, settings, puzzle } = session.snapshot;
  const { textView } = preferences.value;
  const [moving, setMoving] = useState(false);
  const playing =
    !curtained && seat !== null && status === "playing" && !seats[seat]?.resigned && !seats[seat]?.forfeited;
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
  const resign = async (who: Seat): Promise<void> => {
    // On one screen the table may pass to someone else while the question is open.
    if ((await notices.confirm(say("menu.resignSure", { who: { seat: who } }))) && session.snapshot.seat === who)
      await session.ask("resign", {}).catch(notices.fail);
  };
  const leave = async (): Promise<void> => {
    if (settings.rated && !(await notices.confirm(say("menu.leaveRated")))) return;
    await session.ask("leave", {}).catch(notices.fail);
  };
  return (
    <Dialog title={t("menu")} onClose={onClose}>
      <div class="row">
        {!curtained && item(t("menu.lookBack"), () => timeline.lookBack("first"))}
        {playing && item(t("menu.sinceTurn"), () => timeline.lookBack("own"))}
        {!curtained && isShareable(session) && item(t("end.share"), onShare)}
        {tournament && (
          <a class="button" href={`t/${tournament}`}>
            {t("nav.tournament")}
          </a>
        )}
        {seatsHeld(id)
          .filter((each) => seat !== null && each !== seat)
          .map((each) => item(t("menu.switch", { who: nameOf(each) }), () => passTo(each)))}
      </div>
      {playing && <TimeItems item={item} />}
      <PaceSettings playing={playing} />
      <div>
        <SoundSettings />
        <NotifyToggle />
        <Toggle label={t("menu.textView")} checked={textView} onChange={(on) => prefer({ textView: on })} />
      </div>
      <LanguageChoice />
      {moving && playing && recall(id).tokens[seat] === cookieToken(seat) ? (
        <p>
          {t("menu.byAccount")}{" "}
          <a href={playerName() ? "account" : "sign-in"}>{t(playerName() ? "nav.account" : "nav.signIn")}</a>
        </p>
      ) : moving && playing ? (
        <Share label={t("menu.seatLink")} url={seatLink(id, seat)} />
      ) : (
        isShareable(session) && <Share label={t("menu.watchLink")} url={outsideLink(`m/${id}`)} />
      )}
      {playing && (
        <div class="row">
          <button type="button" aria-pressed={moving} onClick={() => setMoving(!moving)}>
            {t("menu.move")}
          </button>
          {!seats[seat]?.standIn && !puzzle && !session.snapshot.daily?.counts && item(t("menu.leave"), leave)}
          {item(t("menu.resign"), () => resign(seat))}
        </div>
      )}
      <ReportButton label={t("report.match")} about={{ match: id }} />
      <Credit entry={game.entry} />
    </Dialog>
  );
}
