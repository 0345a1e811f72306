import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Seat } from "../../shared/core/play.ts";
import { Dialog, GLYPHS, IconButton } from "../ui/controls.tsx";
import { Brand } from "../ui/frame.tsx";
import { t } from "../app/language.ts";
import { preferences, seatsHeld } from "../app/storage.ts";
import { Rules } from "../pages/reading.tsx";
import { gameName, type LoadedGame } from "../pages/games.tsx";
import { Absences } from "./social/absence.tsx";
import { callAttention, soundFor } from "./play/attention.ts";
import { BoardView, Flashes, TextView } from "./play/board-view.tsx";
import { CatchUp } from "./play/catch-up.tsx";
import { Coach } from "./play/coach.tsx";
import { Curtain, useHandOver } from "./social/curtain.tsx";
import { EndScreen } from "./replay/ending.tsx";
import { Announcer } from "./play/log.tsx";
import { Menu } from "./menu.tsx";
import { Players } from "./social/players.tsx";
import { PromptBar } from "./play/prompt-bar.tsx";
import { AllHands, ReplayBar } from "./replay/replay-bar.tsx";
import { Side } from "./side.tsx";
import { Sitting } from "./state/table-state.ts";
import { Tooltip } from "../ui/tooltip.tsx";
import type { Visit } from "./state/session.ts";

/** What the address asked for, beyond the match. */
export interface Arrival {
  seat: Seat | undefined;
  invite: { seat: Seat; code: string } | null;
  step: number | null;
}

type Popup = "rules" | "menu" | "result" | null;

function Notices({ sitting }: { sitting: Sitting }): JSX.Element {
  const { notice, question, visit } = sitting;
  const asked = question.value;
  return (
    <>
      <div class="notices" role="status">
        {!visit.online.value && <p class="offline">{t("notice.offline")}</p>}
        {notice.value && <p>{notice.value}</p>}
      </div>
      {asked && (
        <Dialog title={t("confirm.title")} onClose={() => asked.answer(false)}>
          <p>{asked.text}</p>
          <div class="row">
            <button type="button" class="primary" onClick={() => asked.answer(true)}>
              {t("confirm.yes")}
            </button>
            <button type="button" onClick={() => asked.answer(false)}>
              {t("confirm.no")}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The game's own parts, which are drawn again on every change of the scene. */
function GamePart({ sitting, part }: { sitting: Sitting; part: "Dock" | "Overlay" }): JSX.Element | null {
  const Part = sitting.game.client[part];
  return Part ? <Part scene={sitting.scene.value} /> : null;
}

function useSitting(visit: Visit, game: LoadedGame, { step }: Arrival): Sitting {
  const sitting = useMemo(() => {
    const made = new Sitting(visit, game);
    made.playback.onEvent = soundFor;
    if (step !== null) made.replaying.value = { start: step };
    return made;
  }, []);
  useEffect(() => {
    const stop = callAttention(sitting);
    return () => {
      stop();
      sitting.close();
    };
  }, []);
  return sitting;
}

export function Table({ visit, game, arrival }: { visit: Visit; game: LoadedGame; arrival: Arrival }): JSX.Element {
  const sitting = useSitting(visit, game, arrival);
  const { shown, latest } = sitting;
  const [popup, setPopup] = useState<Popup>(null);
  const [noWebGl, setNoWebGl] = useState(false);
  const { curtained, raise, passTo } = useHandOver(sitting);
  const asText = noWebGl || preferences.value.textView;
  const replaying = sitting.replaying.value;
  const hands = sitting.hands.value;
  const close = (): void => setPopup(null);
  useEffect(() => void (shown.outcome && !replaying && setPopup("result")), [shown.outcome !== null]);
  useEffect(() => void (visit.unseated.value && latest.seat === null && sitting.tell(t("seat.lost"))), [latest.seat]);

  return (
    <div class={`table game-${game.entry.id}`} data-seq={sitting.playback.busy.value ? undefined : shown.seq}>
      <header>
        <Brand />
        <h1>{gameName(game.entry.id)}</h1>
        <span class="quiet">
          {[
            !replaying && t("table.round", { round: shown.round }),
            latest.spectators > 0 && t("table.spectators", { count: latest.spectators }),
          ]
            .filter(Boolean)
            .join(" · ")}
        </span>
        <button type="button" class="plain" onClick={() => setPopup("rules")}>
          {t("rules")}
        </button>
        <IconButton outline={GLYPHS.menu} label={t("menu")} onClick={() => setPopup("menu")} />
      </header>
      {curtained !== null && <Curtain sitting={sitting} seat={curtained} onRaise={raise} />}
      {curtained === null &&
        (replaying ? (
          <ReplayBar sitting={sitting} start={replaying.start} />
        ) : (
          <PromptBar sitting={sitting} asText={asText} onResult={() => setPopup("result")} />
        ))}
      <main class="board" inert={curtained !== null}>
        <div class="banners">
          <Absences sitting={sitting} invite={arrival.invite} />
          {!replaying && <Coach sitting={sitting} />}
        </div>
        <div class="board-area">
          {asText ? <TextView sitting={sitting} /> : <BoardView sitting={sitting} onFailure={() => setNoWebGl(true)} />}
          {curtained === null && <GamePart sitting={sitting} part="Overlay" />}
          <Flashes sitting={sitting} />
          {latest.seat !== null && latest.status === "playing" && seatsHeld(latest.id).length === 1 && (
            <CatchUp sitting={sitting} seat={latest.seat} />
          )}
          <Notices sitting={sitting} />
        </div>
      </main>
      {curtained === null && (
        <>
          <section class="dock" aria-label={t("table.dock")} tabIndex={0}>
            {hands ? <AllHands sitting={sitting} hands={hands} /> : <GamePart sitting={sitting} part="Dock" />}
          </section>
          <Players sitting={sitting} />
          <Side sitting={sitting} />
          <Announcer sitting={sitting} />
          <Tooltip />
        </>
      )}
      {popup === "rules" && (
        <Dialog title={t("rules")} wide onClose={close}>
          <Rules game={game} />
        </Dialog>
      )}
      {popup === "menu" && <Menu sitting={sitting} passTo={passTo} onClose={close} />}
      {popup === "result" && shown.outcome && <EndScreen sitting={sitting} outcome={shown.outcome} onClose={close} />}
    </div>
  );
}
