import type { JSX } from "preact";
import { nth } from "../../../shared/core/lists.ts";
import { outsideLink } from "../../app/address.ts";
import { t } from "../../app/language.ts";
import { site } from "../../app/site.ts";
import { Credit, wordsOf } from "../../kit/loaded.tsx";
import { HandChips } from "../../table/replay/replay-bar.tsx";
import { winnersIn } from "../../table/replay/verdict.ts";
import { words } from "../../table/review/words.ts";
import { SeatClock } from "../../table/social/time.tsx";
import { useDue, useTable } from "../../table/state/table-state.ts";
import { AiredChances, delayOf } from "../../table/watching/broadcast.tsx";
import { Lead } from "../../table/watching/following.tsx";
import { SeatMark } from "../../ui/controls.tsx";

function Winners(): JSX.Element | null {
  const { session, playback, timeline, nameOf } = useTable();
  const { live } = playback.shown.value;
  const isAtTheEnd = live ? live.outcome !== null : timeline.atEnd.value && session.snapshot.status === "finished";
  const winners = winnersIn(session.snapshot);
  if (!isAtTheEnd) return null;
  return (
    <p class="winners">
      {winners.length > 0
        ? words("embed.won", { who: winners.map((seat) => nameOf(seat)), count: winners.length })
        : t("end.nobody")}
    </p>
  );
}

/** The round, the clocks and each side's progress. In a broadcast, the hands and the chances too. */
export function Scoreboard(): JSX.Element {
  const { game, session, playback, look, nameOf, text } = useTable();
  const { live, view, hands } = playback.shown.value;
  const { seats, rulesVersion, paused } = session.snapshot;
  const { progress } = game.client.score(view.table, rulesVersion);
  const due = useDue();
  const isDelayed = session.airing.manner.value === "delayed";
  const facts = [
    live && t("table.round", { round: live.round }),
    isDelayed && words("embed.delay", { delay: delayOf(session) }),
    paused && t("event.paused"),
  ];
  return (
    <footer class="scoreboard" aria-label={words("embed.scoreboard")}>
      <header>
        <h1>{wordsOf(game.entry).name}</h1>
        <span class="facts">{facts.filter(Boolean).join(" · ")}</span>
      </header>
      <ul>
        {seats.map((_, seat) => (
          <li
            class={`player ${due.includes(seat) ? "due" : ""}`}
            style={{ "--seat": look(seat).colour }}
            aria-current={due.includes(seat)}
          >
            <SeatMark look={look(seat)} />
            <span class="who">
              <bdi>{nameOf(seat)}</bdi>
              {progress.length === seats.length && seats.length > 1 && (
                <span class="standing">{text(nth(progress, seat))}</span>
              )}
            </span>
            {live && <SeatClock seat={seat} />}
            {hands && game.client.hand && (
              <span class="holdings">
                <HandChips secret={hands[seat]} />
              </span>
            )}
          </li>
        ))}
      </ul>
      <Lead />
      <Winners />
      {isDelayed && <AiredChances />}
      {game.entry.creditLink && <Credit entry={game.entry} />}
      <a href={outsideLink(`m/${session.id}`)} target="_blank" rel="noopener">
        {words("embed.open", { site: site.value.name })}
      </a>
    </footer>
  );
}
