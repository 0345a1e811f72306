import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../../shared/core/play.ts";
import type { SeatInfo } from "../../../shared/protocol/protocol.ts";
import { SeatMark } from "../../ui/controls.tsx";
import { t, type ShellKey } from "../../app/language.ts";
import { seatsHeld } from "../../app/storage.ts";
import type { Sitting } from "../state/table-state.ts";

export function Countdown({ sitting, deadline }: { sitting: Sitting; deadline: number }): JSX.Element {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((deadline - sitting.visit.serverTime()) / 1000));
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

export function kindName(kind: SeatInfo["kind"]): string {
  return kind === "human" ? "" : t(kind.replace(":", ".") as ShellKey);
}

function standing({ latest }: Sitting, seat: Seat, { kind, resigned, vacant, standIn, online }: SeatInfo): string {
  if (resigned) return t("seat.resigned");
  if (kind !== "human") return kindName(kind);
  if (vacant || standIn) return t(vacant ? "seat.vacant" : "seat.standIn");
  if (seat === latest.seat) return t("seat.you");
  return t(seatsHeld(latest.id).includes(seat) ? "seat.here" : online ? "seat.online" : "seat.offline");
}

export function Players({ sitting }: { sitting: Sitting }): JSX.Element {
  const { Holdings } = sitting.game.client;
  const { shown, latest } = sitting;
  return (
    <section class="players" aria-label={t("players")}>
      <ul>
        {latest.seats.map((info, seat) => (
          <li
            key={seat}
            class={`player ${shown.due.includes(seat) ? "due" : ""} ${info.resigned ? "out" : ""}`}
            style={{ "--seat": sitting.look(seat).colour }}
            aria-current={shown.due.includes(seat)}
          >
            <SeatMark look={sitting.look(seat)} />
            <span class="who">
              <bdi>{info.name}</bdi>
              <span class={`standing ${info.kind === "human" && !info.online ? "away" : ""}`}>
                {standing(sitting, seat, info)}
              </span>
            </span>
            <span class="holdings">
              <Holdings scene={sitting.scene.value} seat={seat} />
              {info.deadline !== null && <Countdown sitting={sitting} deadline={info.deadline} />}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
