import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { must } from "../../../shared/core/lists.ts";
import type { Outcome } from "../../../shared/core/play.ts";
import type { Snapshot } from "../../../shared/protocol/protocol.ts";
import { call, Refused, ROOT } from "../../net/api.ts";
import { Dialog } from "../../ui/controls.tsx";
import { t } from "../../app/language.ts";
import { Problem, useJob } from "../../ui/loading.tsx";
import { remember, seatsHeld } from "../../app/storage.ts";
import { go } from "../../app/router.tsx";
import { Credit } from "../../pages/games.tsx";
import { takeSeat } from "../../pages/start.ts";
import { DiceCheck } from "./dice-check.tsx";
import { Figures } from "./figures.tsx";
import { say } from "../state/lines.ts";
import type { Sitting } from "../state/table-state.ts";

/** Everyone at this device sits where they sat. A seat that is gone leaves them to pick another. */
async function rematch({ visit, latest }: Sitting): Promise<void> {
  const { id, hostToken } = await visit.ask<"rematch", { id: string; hostToken?: string }>("rematch", {});
  const { seedHash } = await call<Snapshot>("GET", `matches/${id}`);
  remember(id, (memory) =>
    Object.assign(memory, { hostToken: hostToken ?? memory.hostToken, seedHash: memory.seedHash ?? seedHash }),
  );
  for (const seat of seatsHeld(id).length > 0 ? [] : seatsHeld(visit.id)) {
    await takeSeat(id, seat, must(latest.seats[seat]?.name)).catch((error: unknown) => {
      if (!(error instanceof Refused) || error.error.code !== "seat_taken") throw error;
    });
  }
  go(`m/${id}`);
}

function headline({ latest, nameOf }: Sitting, { winners }: Outcome): string {
  if (winners.length === 0) return t(latest.seats.length === 1 ? "end.lost" : "end.nobody");
  if (winners.length > 1 && winners.length === latest.seats.length) return t("end.allWin");
  if (latest.seat !== null && winners.includes(latest.seat) && seatsHeld(latest.id).length === 1)
    return t("end.youWin");
  return t("end.winners", { who: winners.map(nameOf), count: winners.length });
}

export function EndScreen({
  sitting,
  outcome,
  onClose,
}: {
  sitting: Sitting;
  outcome: Outcome;
  onClose: () => void;
}): JSX.Element {
  const { client, entry } = sitting.game;
  const { latest } = sitting;
  const scene = sitting.scene.value;
  const [checking, setChecking] = useState(false);
  const { busy, problem, run } = useJob();
  const abandoned = outcome.reason === "abandoned";
  const { phrase, figures } = abandoned ? { phrase: say("end.abandoned"), figures: [] } : client.ending(outcome, scene);
  const replay = (): void => {
    onClose();
    sitting.replaying.value = { start: "first" };
  };
  return (
    <Dialog title={headline(sitting, outcome)} wide onClose={onClose}>
      <div class="finale">
        <img src={entry.cover} alt="" width={400} height={240} />
        <p class="verdict">{sitting.text(phrase)}</p>
      </div>
      {figures.length > 0 && <Figures sitting={sitting} figures={figures} />}
      {!abandoned && client.Epilogue && <client.Epilogue scene={scene} />}
      <div class="row">
        {latest.seat !== null && (
          <button type="button" class="primary" disabled={busy} onClick={() => run(() => rematch(sitting))}>
            {t(latest.seats.length === 1 ? "end.again" : latest.rematch ? "end.joinRematch" : "end.rematch")}
          </button>
        )}
        <button type="button" onClick={replay}>
          {t("end.replay")}
        </button>
        <button type="button" aria-expanded={checking} onClick={() => setChecking(!checking)}>
          {t("end.checkDice")}
        </button>
        <a
          class="button plain"
          href={new URL(`api/matches/${latest.id}/record`, ROOT).href}
          download={`postern-${latest.game}-${latest.id}.json`}
        >
          {t("end.record")}
        </a>
      </div>
      <Problem text={problem} />
      {checking && <DiceCheck sitting={sitting} />}
      <Credit entry={entry} />
    </Dialog>
  );
}
