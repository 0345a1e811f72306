import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { must, nth } from "../../../shared/core/lists.ts";
import type { Outcome } from "../../../shared/core/play.ts";
import type { NameOf } from "../../../shared/core/translate.ts";
import type { Snapshot } from "../../../shared/protocol/protocol.ts";
import { useGo } from "../../app/address.ts";
import { t } from "../../app/language.ts";
import { remember, seatsHeld } from "../../app/storage.ts";
import { Credit } from "../../kit/loaded.tsx";
import { refusedAs, server } from "../../net/api.ts";
import { takeSeat } from "../../net/seats.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Problem, useJob } from "../../ui/loading.tsx";
import { words } from "../review/words.ts";
import { RatingChanges } from "../social/club.tsx";
import { say } from "../state/events.ts";
import type { MatchSession } from "../state/session.ts";
import { useScene, useTable } from "../state/table-state.ts";
import { DiceCheck } from "./dice-check.tsx";
import { Figures } from "./figures.tsx";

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

function headline(latest: Snapshot, nameOf: NameOf, { winners }: Outcome): string {
  if (winners.length === 0) return t(latest.seats.length === 1 ? "end.lost" : "end.nobody");
  if (winners.length > 1 && winners.length === latest.seats.length) return t("end.allWin");
  if (latest.seat !== null && winners.includes(latest.seat) && seatsHeld(latest.id).length === 1)
    return t("end.youWin");
  return t("end.winners", { who: winners.map((seat) => nameOf(seat)), count: winners.length });
}

export function EndScreen({ outcome, onClose }: { outcome: Outcome; onClose: () => void }): JSX.Element {
  const { game, session, timeline, nameOf, text } = useTable();
  const { client, entry } = game;
  const latest = session.snapshot;
  const go = useGo();
  const scene = useScene();
  const [checking, setChecking] = useState(false);
  const [taken, setTaken] = useState<string | null>(null);
  const { busy, problem, run } = useJob();
  const abandoned = outcome.reason === "abandoned";
  const { phrase, figures } = abandoned ? { phrase: say("end.abandoned"), figures: [] } : client.ending(outcome, scene);
  const review = (): void => {
    onClose();
    timeline.openReview();
  };
  const replay = (): void => {
    onClose();
    timeline.lookBack("first");
  };
  return (
    <Dialog title={headline(latest, nameOf, outcome)} wide onClose={onClose}>
      <div class="finale">
        <img src={entry.cover} alt="" width={400} height={240} />
        <p class="verdict">{text(phrase)}</p>
      </div>
      {figures.length > 0 && <Figures figures={figures} />}
      {!abandoned && latest.settings.rated && <RatingChanges />}
      {!abandoned && client.Epilogue && <client.Epilogue scene={scene} />}
      <div class="row">
        {latest.tournament && (
          <a class="button primary" href={`t/${latest.tournament}`}>
            {t("nav.tournament")}
          </a>
        )}
        {latest.seat !== null && !latest.tournament && (
          <button
            type="button"
            class="primary"
            disabled={busy}
            onClick={() => run(() => rematch(session).then(({ path, seated }) => (seated ? go(path) : setTaken(path))))}
          >
            {t(latest.seats.length === 1 ? "end.again" : latest.rematch ? "end.joinRematch" : "end.rematch")}
          </button>
        )}
        <button type="button" class="offer" onClick={review}>
          {words("review.open")}
        </button>
        <button type="button" onClick={replay}>
          {t("end.replay")}
        </button>
        <button type="button" aria-expanded={checking} onClick={() => setChecking(!checking)}>
          {t("end.checkDice")}
        </button>
        <a
          class="button plain"
          href={`api/matches/${latest.id}/record`}
          download={`postern-${latest.game}-${latest.id}.json`}
        >
          {t("end.record")}
        </a>
      </div>
      <Problem text={problem} />
      {taken && (
        <p role="alert">
          {t("end.seatTaken")} <a href={taken}>{t("end.openRematch")}</a>
        </p>
      )}
      {checking && <DiceCheck />}
      <Credit entry={entry} />
    </Dialog>
  );
}
