import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../shared/core/play.ts";
import type { Remedy, SeatInfo } from "../../../shared/protocol/protocol.ts";
import { t } from "../../app/language.ts";
import { setQuery } from "../../app/tab.ts";
import { takeSeat } from "../../net/seats.ts";
import { BroadcastWarning } from "../../ui/broadcast.tsx";
import { NameField, ownName } from "../../ui/fields.tsx";
import { Problem, useJob } from "../../ui/loading.tsx";
import { Share } from "../../ui/share.tsx";
import { inviteLink } from "../links.ts";
import { say } from "../state/events.ts";
import { useTable } from "../state/table-state.ts";

function Remedies({ seat, info }: { seat: Seat; info: SeatInfo }): JSX.Element {
  const { game, session, nameOf, notices } = useTable();
  const { id, invitations, seat: mine, seats, settings, tournament } = session.snapshot;
  const code = invitations.find((invitation) => invitation.seat === seat)?.code;
  // A remedy that has been applied stays in its place, so that no other slides under the pointer.
  const applied: Record<Remedy, boolean> = { bot: info.standIn, newcomer: info.vacant, end: false };
  const remedies: Remedy[] = settings.rated || tournament ? ["bot", "end"] : ["bot", "newcomer", "end"];
  async function vote(remedy: Remedy): Promise<void> {
    const present = seats.flatMap((each, other) =>
      each.kind === "human" && !each.absent && !each.resigned && !each.forfeited ? { seat: other } : [],
    );
    const winners = game.entry.rated ? present : [];
    const question = say("absence.endSure", {
      who: { seat },
      winners,
      count: winners.length,
      rated: String(settings.rated),
    });
    if (remedy === "end" && !(await notices.confirm(question))) return;
    if (remedy === "bot" && settings.rated && !(await notices.confirm(say("absence.botRated", { who: { seat } }))))
      return;
    await session.ask("vote", { seat, remedy });
  }
  return (
    <details class="banner" open={!info.standIn || info.votes.length > 0 || code !== undefined}>
      <summary>{t(info.standIn ? "absence.standIn" : "absence.away", { who: nameOf(seat) })}</summary>
      <div class="row">
        {remedies.map((remedy) => {
          const votes = info.votes.filter((vote) => vote.remedy === remedy);
          return (
            <button
              type="button"
              aria-pressed={votes.some(({ voter }) => voter === mine)}
              disabled={applied[remedy]}
              onClick={() => void vote(remedy).catch(notices.fail)}
            >
              {t(`absence.${remedy}`)}{" "}
              {votes.length > 0 && <span class="tag gold">{t("absence.votes", { count: votes.length })}</span>}
            </button>
          );
        })}
      </div>
      {code && <Share label={t("absence.invite")} url={inviteLink(id, seat, code)} />}
    </details>
  );
}

function Newcomer({ seat, code }: { seat: Seat; code: string }): JSX.Element | null {
  const { session, nameOf } = useTable();
  const { busy, problem, run } = useJob();
  const [seated, setSeated] = useState(false);
  const sit = async (): Promise<void> => {
    await takeSeat(session.id, seat, ownName(), { invitation: code });
    setQuery({});
    session.connect(seat);
    setSeated(true);
  };
  if (seated) return null;
  if (!session.snapshot.seats[seat]?.vacant && !busy)
    return (
      <p class="banner" role="status">
        {t("absence.inviteUsed")}
      </p>
    );
  return (
    <div class="banner row">
      <BroadcastWarning broadcast={session.snapshot.settings.broadcast} />
      <NameField />
      <button type="button" class="primary" disabled={busy} onClick={() => run(sit)}>
        {t("absence.takeOver", { who: nameOf(seat) })}
      </button>
      <Problem text={problem} />
    </div>
  );
}

/** What can be done about players who ran out of time or left, by the others, by themselves, and by a newcomer. */
export function Absences({ invite }: { invite: { seat: Seat; code: string } | null }): JSX.Element | null {
  const { session, notices } = useTable();
  const { seats, seat: mine, status } = session.snapshot;
  if (status !== "playing") return null;
  if (mine === null) return invite && <Newcomer {...invite} />;
  if (seats[mine]?.resigned) return null;
  if (seats[mine]?.forfeited) return <p class="banner">{t("absence.yoursForfeited")}</p>;
  if (seats[mine]?.absent) {
    return (
      <div class="banner row">
        <span>{t(seats[mine].standIn ? "absence.yoursStandIn" : "absence.yoursLate")}</span>
        <button type="button" class="primary" onClick={() => void session.ask("return", {}).catch(notices.fail)}>
          {t("absence.return")}
        </button>
      </div>
    );
  }
  return <>{seats.map((info, seat) => info.absent && <Remedies key={seat} seat={seat} info={info} />)}</>;
}
