import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Seat } from "../../shared/core/play.ts";
import { t } from "../app/language.ts";
import { preferences, seatsHeld } from "../app/storage.ts";
import { wordsOf, type LoadedGame } from "../kit/loaded.tsx";
import { Dialog, GLYPHS, IconButton } from "../ui/controls.tsx";
import { Brand } from "../ui/frame.tsx";
import { Tooltip } from "../ui/tooltip.tsx";
import { Menu } from "./menu.tsx";
import { callAttention } from "./play/attention.ts";
import { BoardView, Flashes, TextView } from "./play/board-view.tsx";
import { CatchUp } from "./play/catch-up.tsx";
import { Coach } from "./play/coach.tsx";
import { Announcer } from "./play/log.tsx";
import { PromptBar } from "./play/prompt-bar.tsx";
import { EndScreen } from "./replay/ending.tsx";
import { AllHands, ReplayBar } from "./replay/replay-bar.tsx";
import { Rules } from "./rules.tsx";
import { Side } from "./side.tsx";
import { Absences } from "./social/absence.tsx";
import { Curtain, useHandOver } from "./social/curtain.tsx";
import { Players } from "./social/players.tsx";
import { say } from "./state/events.ts";
import type { MatchSession } from "./state/session.ts";
import { openTable, TableContext, useTable } from "./state/table-state.ts";

/** What the address asked for, beyond the match. */
export interface Arrival {
  seat: Seat | undefined;
  invite: { seat: Seat; code: string } | null;
  step: number | null;
}

type Popup = "rules" | "menu" | "result" | null;

function Messages(): JSX.Element {
  const { notices, session } = useTable();
  const { notice, question } = notices;
  const asked = question.value;
  return (
    <>
      <div class="notices" role="status">
        {!session.online.value && <p class="offline">{t("notice.offline")}</p>}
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
function GamePart({ part }: { part: "Dock" | "Overlay" }): JSX.Element | null {
  const { game, scene } = useTable();
  const Part = game.client[part];
  return Part ? <Part scene={scene.value} /> : null;
}

export function Table({
  session,
  game,
  arrival,
}: {
  session: MatchSession;
  game: LoadedGame;
  arrival: Arrival;
}): JSX.Element {
  const table = useMemo(() => {
    const opened = openTable(session, game);
    if (arrival.step !== null) opened.timeline.lookBack(arrival.step);
    return opened;
  }, []);
  useEffect(() => callAttention(table), []);
  useEffect(() => table.close, []);
  return (
    <TableContext.Provider value={table}>
      <Layout invite={arrival.invite} />
    </TableContext.Provider>
  );
}

function Layout({ invite }: Pick<Arrival, "invite">): JSX.Element {
  const { game, session, playback, timeline, notices } = useTable();
  const latest = session.snapshot;
  const { live, hands } = playback.shown.value;
  const outcome = live?.outcome ?? null;
  const [popup, setPopup] = useState<Popup>(null);
  const [noWebGl, setNoWebGl] = useState(false);
  const { curtained, raise, passTo } = useHandOver();
  const asText = noWebGl || preferences.value.textView;
  const replaying = timeline.replay.value;
  const close = (): void => setPopup(null);
  useEffect(() => void (outcome && !replaying && setPopup("result")), [outcome !== null]);
  useEffect(
    () => void (session.unseated.value && latest.seat === null && notices.tell(say("seat.lost"))),
    [latest.seat],
  );

  return (
    <div class={`table game-${game.entry.id}`} data-seq={playback.busy.value ? undefined : live?.seq}>
      <header>
        <Brand />
        <h1>{wordsOf(game.entry).name}</h1>
        <span class="quiet">
          {[
            live && t("table.round", { round: live.round }),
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
      {curtained !== null && <Curtain seat={curtained} onRaise={raise} />}
      {curtained === null &&
        (replaying ? (
          <ReplayBar start={replaying.start} />
        ) : (
          <PromptBar asText={asText} onResult={() => setPopup("result")} />
        ))}
      <main class="board" inert={curtained !== null}>
        <div class="banners">
          <Absences invite={invite} />
          {!replaying && <Coach />}
        </div>
        <div class="board-area">
          {asText ? <TextView /> : <BoardView onFailure={() => setNoWebGl(true)} />}
          {curtained === null && <GamePart part="Overlay" />}
          <Flashes />
          {latest.seat !== null && latest.status === "playing" && seatsHeld(latest.id).length === 1 && (
            <CatchUp seat={latest.seat} />
          )}
          <Messages />
        </div>
      </main>
      {curtained === null && (
        <>
          <section class="dock" aria-label={t("table.dock")} tabIndex={0}>
            {hands ? <AllHands hands={hands} /> : <GamePart part="Dock" />}
          </section>
          <Players />
          <Side />
          <Announcer />
          <Tooltip />
        </>
      )}
      {popup === "rules" && (
        <Dialog title={t("rules")} wide onClose={close}>
          <Rules game={game} />
        </Dialog>
      )}
      {popup === "menu" && <Menu passTo={passTo} onClose={close} />}
      {popup === "result" && outcome && <EndScreen outcome={outcome} onClose={close} />}
    </div>
  );
}
