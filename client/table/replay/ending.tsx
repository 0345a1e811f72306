import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { must, nth } from "../../../shared/core/lists.ts";
import type { Outcome } from "../../../shared/core/play.ts";
import { outsideLink, useGo } from "../../app/address.ts";
import { t } from "../../app/language.ts";
import { remember, seatsHeld } from "../../app/storage.ts";
import { Credit } from "../../kit/loaded.tsx";
import { refusedAs, server } from "../../net/api.ts";
import { takeSeat } from "../../net/seats.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Problem, useJob, useLoad } from "../../ui/loading.tsx";
import { Share } from "../../ui/share.tsx";
import { duration } from "../../ui/times.ts";
import { DailyEnd } from "../alone/daily.tsx";
import { MissedWin } from "../alone/puzzle.tsx";
import { sealedMs } from "../alone/seal.ts";
import { alone } from "../alone/words.ts";
import { OtherSideButton } from "../help/other-side.tsx";
import { words } from "../review/words.ts";
import { Keepsakes } from "../share/keepsakes.tsx";
import { RatingChanges } from "../social/club.tsx";
import { say } from "../state/events.ts";
import type { MatchSession } from "../state/session.ts";
import { useScene, useTable } from "../state/table-state.ts";
import { DiceCheck } from "./dice-check.tsx";
import { Figures } from "./figures.tsx";
import { headline, isVictory, remarksOn } from "./verdict.ts";

/** Everyone at this device sits where they sat. Gives the rematch's path, and whether anyone here got a seat. */
async function rematch(session: MatchSession): Promise<{ path: string; seated: boolean }> {
  const { id, hostToken } = await session.ask("rematch", {});
  const { seedHash } = await server().match(id).snapshot();
  remember(id, (memory) =>
    Object.assign(memory, { hostToken: hostToken ?? memory.hostToken, seedHash: memory.seedHash ?? seedHash }),
  );
  for (const seat of seatsHeld(id).length > 0 ? [] : seatsHeld(session.id)) {
    const { name, player } = nth(session.snapshot.seats, seat);
    await takeSeat(id, seat, must(name), { friend: seatsHeld(session.id).length > 1 && !player }).catch(
      (error: unknown) => {
        if (!refusedAs(error, "seat_taken")) throw error;
      },
    );
  }
  return { path: `m/${id}`, seated: seatsHeld(id).length > 0 };
}

/** What lies one step behind the story. */
type More = "share" | "figures" | "dice";

function Picture({ won }: { won: boolean }): JSX.Element {
  const { client } = useTable().game;
  const scene = useScene();
  const Finale = useLoad(() => client.finale(), []).value;
  return <div class="finale-picture">{Finale && <Finale scene={scene} won={won} />}</div>;
}

export function EndScreen({ outcome, onClose }: { outcome: Outcome; onClose: () => void }): JSX.Element {
  const { game, session, timeline, guide, nameOf, text } = useTable();
  const { client, entry } = game;
  const latest = session.snapshot;
  const go = useGo();
  const scene = useScene();
  const [more, setMore] = useState<More | null>(null);
  const [taken, setTaken] = useState<string | null>(null);
  const { busy, problem, run } = useJob();
  const abandoned = outcome.reason === "abandoned";
  const { phrase, story, figures } = abandoned
    ? { phrase: say(latest.result?.voidedBy === "admin" ? "end.byAdmin" : "end.abandoned"), story: [], figures: [] }
    : client.ending(outcome, scene);
  const won = isVictory(latest);
  const sealed = sealedMs(session) > 0;
  const remarks = remarksOn(latest, nameOf);
  const opener = (part: More, label: string, plain: boolean): JSX.Element => (
    <button
      type="button"
      class={plain ? "plain" : undefined}
      aria-expanded={more === part}
      onClick={() => setMore(more === part ? null : part)}
    >
      {label}
    </button>
  );
  const review = (): void => {
    onClose();
    timeline.openReview();
  };
  const replay = (): void => {
    onClose();
    timeline.lookBack("first");
  };
  return (
    <Dialog title={headline(latest, nameOf)} wide onClose={onClose}>
      <div class="finale" data-won={won}>
        {!abandoned && <Picture won={won} />}
        <p class="verdict">{text(phrase)}</p>
        {story.length > 0 && <p class="finale-story">{story.map((line) => text(line)).join(" ")}</p>}
      </div>
      {!abandoned && client.Epilogue && <client.Epilogue scene={scene} />}
      {remarks.length > 0 && <p class="quiet">{remarks.join(" ")}</p>}
      {latest.result?.rated && <RatingChanges />}
      {!won && !abandoned && !sealed && <MissedWin />}
      {latest.daily && <DailyEnd daily={latest.daily} />}
      {sealed && <p class="quiet">{alone("daily.sealed", { time: duration(sealedMs(session)) })}</p>}
      {!sealed && (
        <div class="row finale-next">
          {latest.tournament && (
            <a class="button primary" href={`t/${latest.tournament}`}>
              {t("nav.tournament")}
            </a>
          )}
          {guide.learnt.value && guide.tutorial === client.tutorial && <OtherSideButton entry={entry} primary />}
          {latest.seat !== null && !latest.tournament && !latest.daily && (
            <button
              type="button"
              class="primary"
              disabled={busy}
              onClick={() =>
                run(() => rematch(session).then(({ path, seated }) => (seated ? go(path) : setTaken(path))))
              }
            >
              {t(latest.seats.length === 1 ? "end.again" : latest.rematch ? "end.joinRematch" : "end.rematch")}
            </button>
          )}
          <button type="button" class="offer" onClick={review}>
            {words("review.open")}
          </button>
          {opener("share", t("end.share"), false)}
        </div>
      )}
      <Problem text={problem} />
      {taken && (
        <p role="alert">
          {t("end.seatTaken")} <a href={taken}>{t("end.openRematch")}</a>
        </p>
      )}
      {more === "share" && <Share label={t("end.shareLabel")} url={outsideLink(`m/${latest.id}`)} />}
      {more === "share" && <Keepsakes />}
      <div class="row finale-more">
        {figures.length > 0 && opener("figures", t("end.figures"), true)}
        <button type="button" class="plain" onClick={replay}>
          {t("end.replay")}
        </button>
        {!sealed && opener("dice", t("end.checkDice"), true)}
        {!sealed && (
          <a
            class="button plain"
            href={`api/matches/${latest.id}/record`}
            download={`postern-${latest.game}-${latest.id}.json`}
          >
            {t("end.record")}
          </a>
        )}
      </div>
      {more === "figures" && <Figures figures={figures} />}
      {more === "dice" && <DiceCheck />}
      {entry.creditLink && <Credit entry={entry} />}
    </Dialog>
  );
}
