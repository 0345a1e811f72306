import type { JSX } from "preact";
import type { Seat } from "../../../shared/core/play.ts";
import type { SeatInfo, Snapshot } from "../../../shared/protocol/protocol.ts";
import { t, type ShellKey } from "../../app/language.ts";
import { seatsHeld } from "../../app/storage.ts";
import { SeatMark } from "../../ui/controls.tsx";
import { Name } from "../../ui/people.tsx";
import { day } from "../../ui/times.ts";
import { useDue, useTable } from "../state/table-state.ts";
import { SeatClock } from "./time.tsx";

export function kindName(kind: SeatInfo["kind"]): string {
  return kind === "human" ? "" : t(kind.replace(":", ".") as ShellKey);
}

function standing(latest: Snapshot, seat: Seat, info: SeatInfo, now: number): string {
  const { kind, resigned, forfeited, vacant, standIn, online, holidayUntil } = info;
  if (forfeited) return t("seat.forfeited");
  if (resigned) return t("seat.resigned");
  if (kind !== "human") return kindName(kind);
  if (vacant || standIn) return t(vacant ? "seat.vacant" : "seat.standIn");
  if (holidayUntil !== null && holidayUntil > now) return t("seat.holiday", { day: day(holidayUntil - 1) });
  if (seat === latest.seat) return t("seat.you");
  return t(seatsHeld(latest.id).includes(seat) ? "seat.here" : online ? "seat.online" : "seat.offline");
}

/** On a phone this is a strip of signs, and the drawer has it again with their words. */
export function Players(): JSX.Element {
  const { game, session, playback, look, scene } = useTable();
  const { Holdings } = game.client;
  const latest = session.snapshot;
  const due = useDue();
  const present = playback.shown.value.live !== null;
  return (
    <section class="players" aria-label={t("players")}>
      <ul>
        {latest.seats.map((info, seat) => (
          <li
            key={seat}
            class={`player ${due.includes(seat) ? "due" : ""} ${present && info.resigned ? "out" : ""}`}
            style={{ "--seat": look(seat).colour }}
            aria-current={due.includes(seat)}
          >
            <SeatMark look={look(seat)} />
            <span class="who">
              <Name
                name={playback.shown.value.names[seat] ?? null}
                player={info.player && info.name === playback.shown.value.names[seat]}
                apart
              />
              <span class={`standing ${present && info.kind === "human" && !info.online ? "away" : ""}`}>
                {present ? standing(latest, seat, info, session.connection.serverTime()) : kindName(info.kind)}
              </span>
            </span>
            <span class="holdings">
              <Holdings scene={scene.value} seat={seat} />
              {present && <SeatClock seat={seat} />}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
