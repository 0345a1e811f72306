import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { hasHouseRules } from "../../shared/core/house-rules.ts";
import { t } from "../app/language.ts";
import { preferences } from "../app/storage.ts";
import { wordsOf, type LoadedGame } from "../kit/loaded.tsx";
import { GLYPHS, IconButton } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Brand } from "../ui/frame.tsx";
import { useSteadyHeight } from "../ui/steady.ts";
import { Tooltip } from "../ui/tooltip.tsx";
import { GoalBanner, PuzzleEnd } from "./alone/puzzle.tsx";
import { sealedMs } from "./alone/seal.ts";
import { NotesKeeper } from "./plan/notes.tsx";
import { HouseRulesBanner } from "./help/house-rules-banner.tsx";
import { Rules } from "./help/rules.tsx";
import type { Arrival } from "./links.ts";
import { Menu } from "./menu.tsx";
import { callAttention } from "./play/attention.ts";
import { BoardView, Flashes, TextView } from "./play/board-view.tsx";
import { Coach } from "./play/coach.tsx";
import { Announcer } from "./play/log.tsx";
import { Messages, StorageWarning } from "./play/messages.tsx";
import { PromptBar } from "./play/prompt-bar.tsx";
import { SinceLastTurn } from "./play/recap.tsx";
import { StagedMoment } from "./play/staged.tsx";
import { EndScreen } from "./replay/ending.tsx";
import { AllHands, ReplayBar } from "./replay/replay-bar.tsx";
import { ReviewPanel } from "./review/panel.tsx";
import { Trying } from "./review/trying.tsx";
import { Keepsakes } from "./share/keepsakes.tsx";
import { Side } from "./side.tsx";
import { Absences } from "./social/absence.tsx";
import { NextMatch, SignInToPlay } from "./social/club.tsx";
import { Curtain, useHandOver } from "./social/curtain.tsx";
import { Players } from "./social/players.tsx";
import { PauseBanner } from "./social/time.tsx";
import { MuteButton } from "./sound/controls.tsx";
import { listen } from "./sound/listen.ts";
import { say } from "./state/events.ts";
import type { MatchSession } from "./state/session.ts";
import { openTable, TableContext, useTable } from "./state/table-state.ts";
import { Following, Lead } from "./watching/following.tsx";

type Popup = "rules" | "menu" | "share" | "result" | null;

/** The game's own parts, which are drawn again on every change of the scene. */
function GamePart({ part }: { part: "Dock" | "Overlay" | "Banner" }): JSX.Element | null {
  const { game, scene } = useTable();
  const Part = game.client[part];
  return Part ? <Part scene={scene.value} /> : null;
}

function Dock(): JSX.Element {
  const { game, playback, session } = useTable();
  const { live, hands } = playback.shown.value;
  return (
    <section
      class="dock"
      ref={useSteadyHeight<HTMLElement>(live?.prompt?.due)}
      aria-label={t("table.dock")}
      tabIndex={0}
    >
      {session.snapshot.seat === null && <Lead />}
      {hands && game.client.hand ? <AllHands hands={hands} /> : <GamePart part="Dock" />}
      {session.snapshot.seat === null && <Following />}
    </section>
  );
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
    if (arrival.position) opened.timeline.lookBack(arrival.position.step, arrival.position.angle);
    if (arrival.review && session.snapshot.status === "finished") opened.timeline.openReview();
    return opened;
  }, []);
  useEffect(() => callAttention(table), []);
  useEffect(() => listen(table), []);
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
  const { live } = playback.shown.value;
  const outcome = live?.outcome ?? null;
  const houseRules = hasHouseRules(game.entry.houseRules, latest.settings.options);
  const [popup, setPopup] = useState<Popup>(null);
  const [noWebGl, setNoWebGl] = useState(false);
  const { curtained, raise, passTo } = useHandOver();
  const asText = noWebGl || preferences.value.textView;
  const replaying = timeline.replay.value;
  const seat = latest.status === "playing" && curtained === null ? latest.seat : null;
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
            sealedMs(session) > 0 && t("alone.daily"),
            live && t("table.round", { round: live.round }),
            latest.settings.broadcast
              ? t("table.onAir", { count: latest.spectators })
              : latest.spectators > 0 && t("table.spectators", { count: latest.spectators }),
          ]
            .filter(Boolean)
            .join(" · ")}
        </span>
        <NextMatch />
        <button type="button" class={houseRules ? "plain house-button" : "plain"} onClick={() => setPopup("rules")}>
          {t(houseRules ? "house.title" : "rules")}
        </button>
        <MuteButton />
        <IconButton outline={GLYPHS.menu} label={t("menu")} onClick={() => setPopup("menu")} />
      </header>
      {curtained !== null && <Curtain seat={curtained} onRaise={raise} />}
      {curtained === null &&
        (replaying ? <ReplayBar {...replaying} /> : <PromptBar asText={asText} onResult={() => setPopup("result")} />)}
      <main class="board" inert={curtained !== null}>
        <div class="banners">
          {!replaying && <Absences invite={invite} />}
          {!replaying && <PauseBanner />}
          {!replaying && <SignInToPlay />}
          {curtained === null && <GamePart part="Banner" />}
          {seat !== null && <StorageWarning seat={seat} />}
          <HouseRulesBanner />
          {latest.puzzle && <GoalBanner puzzle={latest.puzzle} />}
          <Coach />
          <Trying />
        </div>
        <div class="board-area">
          {asText ? <TextView /> : <BoardView onFailure={() => setNoWebGl(true)} />}
          {curtained === null && <GamePart part="Overlay" />}
          <StagedMoment />
          <Flashes />
        </div>
      </main>
      <Messages />
      {curtained === null && (
        <>
          <Dock />
          <Players />
          {seat !== null && <SinceLastTurn key={seat} seat={seat} />}
          {seat !== null && <NotesKeeper />}
          {timeline.reviewing.value ? <ReviewPanel /> : <Side asText={asText} />}
          <Announcer />
          <Tooltip />
        </>
      )}
      {popup === "rules" && (
        <Dialog title={t("rules")} wide onClose={close}>
          <Rules game={game} rulesVersion={latest.rulesVersion} options={latest.settings.options} />
        </Dialog>
      )}
      {popup === "menu" && (
        <Menu curtained={curtained !== null} passTo={passTo} onShare={() => setPopup("share")} onClose={close} />
      )}
      {popup === "share" && (
        <Dialog title={t("end.share")} onClose={close}>
          <Keepsakes />
        </Dialog>
      )}
      {popup === "result" && outcome && !latest.puzzle && <EndScreen outcome={outcome} onClose={close} />}
      {popup === "result" && latest.puzzle && <PuzzleEnd puzzle={latest.puzzle} onClose={close} />}
    </div>
  );
}
