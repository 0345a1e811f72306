import type { JSX } from "preact";
import type { Seat } from "../../../shared/core/play.ts";
import { isByDays } from "../../../shared/protocol/clocks.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { SeatInfo } from "../../../shared/protocol/protocol.ts";
import { t } from "../../app/language.ts";
import { duration, useNow } from "../../ui/times.ts";
import { useTable } from "../state/table-state.ts";

// Clocks, pauses and gifts of time.

const GIFT_SECONDS = { live: 60, byDays: 86_400 };

function TimeLeft({ ms }: { ms: number }): JSX.Element {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const hours = Math.floor(seconds / 3600);
  const text =
    hours >= 2
      ? t("clock.hoursLeft", { hours })
      : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <span class={`clock ${seconds <= 10 ? "urgent" : ""}`} role="timer" aria-label={t("clock.left", { time: text })}>
      {text}
    </span>
  );
}

/** The server's time. What shows it is drawn again each second. */
export function useServerTime(): number {
  useNow(1000);
  return useTable().session.connection.serverTime();
}

/** It shows what the seat has left, and stands still for as long as its clock does. */
export function Countdown({ seat }: { seat: Seat }): JSX.Element {
  const { deadline, runsFrom } = useTable().session.snapshot.seats[seat] ?? {};
  return <TimeLeft ms={(deadline ?? 0) - Math.max(useServerTime(), runsFrom ?? 0)} />;
}

/** A seat's running clock, or else what is in its bank. */
export function SeatClock({ seat }: { seat: Seat }): JSX.Element | null {
  const { deadline = null, bankMs = null } = useTable().session.snapshot.seats[seat] ?? {};
  return deadline !== null ? <Countdown seat={seat} /> : bankMs === null ? null : <TimeLeft ms={bankMs} />;
}

const stillPlays = ({ kind, resigned, forfeited }: SeatInfo): boolean => kind === "human" && !resigned && !forfeited;

/** For the menu. `item` makes one of its buttons. */
export function TimeItems({ item }: { item: (label: string, job: () => unknown) => JSX.Element }): JSX.Element | null {
  const { session, notices, nameOf } = useTable();
  const { seats, seat: mine, settings, paused } = session.snapshot;
  if (settings.clock.kind === "none" && !seats.some(({ kind }) => kind !== "human")) return null;
  const byDays = isByDays(settings.clock);
  const seconds = GIFT_SECONDS[byDays ? "byDays" : "live"];
  const rivals = seats.flatMap((info, seat) => (seat !== mine && stillPlays(info) ? seat : []));
  const mayPause = !byDays && !paused && !seats[mine ?? 0]?.wantsPause;
  return (
    <div class="row">
      {mayPause &&
        item(t(rivals.length > 0 ? "pause.ask" : "pause.now"), () =>
          session.ask("pause", { active: true }).catch(notices.fail),
        )}
      {(settings.clock.kind === "none" ? [] : rivals).map((seat) =>
        item(t("menu.giveTime", { who: nameOf(seat), time: duration(1000 * seconds) }), () =>
          session.ask("giveTime", { seat, seconds }).catch(notices.fail),
        ),
      )}
    </div>
  );
}

function Resuming({ at }: { at: number }): JSX.Element | null {
  const ms = at - useServerTime();
  if (ms <= 0 || ms > LIMITS.countdownMs + 1000) return null;
  return <p class="banner">{t("pause.countdown", { seconds: Math.ceil(ms / 1000) })}</p>;
}

/** A pause that is asked for, under way or ending. */
export function PauseBanner(): JSX.Element | null {
  const { session, notices, nameOf } = useTable();
  const { seats, seat: mine, status, paused, tournament } = session.snapshot;
  const askers = seats.flatMap(({ wantsPause }, seat) => (wantsPause ? seat : []));
  const own = mine === null ? undefined : seats[mine];
  const runsAt = Math.min(...seats.flatMap(({ runsFrom }) => runsFrom ?? []));
  if (status !== "playing") return null;
  if (askers.length === 0)
    return runsAt < Infinity && runsAt > session.connection.serverTime() ? <Resuming at={runsAt} /> : null;
  const isIn = paused || own?.wantsPause === true;
  const minutes = tournament ? LIMITS.tournamentPauseMs / 60_000 : 0;
  return (
    <div class="banner row" role="status">
      <span>
        {paused
          ? t("pause.paused", { minutes })
          : t(isIn ? "pause.yours" : "pause.asked", { who: askers.map((seat) => nameOf(seat)), count: askers.length })}
      </span>
      {own && stillPlays(own) && (
        <button
          type="button"
          class={isIn && !paused ? "" : "primary"}
          onClick={() => void session.ask("pause", { active: !isIn }).catch(notices.fail)}
        >
          {t(paused ? "pause.end" : isIn ? "pause.withdraw" : "pause.agree")}
        </button>
      )}
    </div>
  );
}
