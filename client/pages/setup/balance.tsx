import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nth, range } from "../../../shared/core/lists.ts";
import type { BalanceCheck, BalanceSummary } from "../../../shared/protocol/club/balances.ts";
import { t } from "../../app/language.ts";
import { seatLook } from "../../board/seats.ts";
import { wordsOf } from "../../kit/loaded.tsx";
import { explain, server } from "../../net/api.ts";
import { SeatMark } from "../../ui/controls.tsx";
import { Problem, useJob, useLoad } from "../../ui/loading.tsx";
import { club } from "../club/words.ts";
import type { ListedGame } from "../games.ts";
import type { Options } from "../options.ts";

function Wins({ game, summary }: { game: ListedGame; summary: BalanceSummary }): JSX.Element {
  const { matches, wins, unfinished, medianRounds, p90Rounds } = summary;
  // Those who play against the game itself win together.
  const together = game.seats.min === 1;
  const nameOf = (seat: number): string =>
    together
      ? club("balance.players", { count: wins.length })
      : (wordsOf(game.entry)[`seat.${seat}`] ?? t("seat.number", { number: seat + 1 }));
  return (
    <>
      <ul class="balance-wins">
        {range(together ? 1 : wins.length).map((seat) => (
          <li key={seat}>
            <span>
              {!together && <SeatMark look={seatLook(seat)} />} {nameOf(seat)}
            </span>
            <span class="balance-bar" style={{ "--share": `${(100 * nth(wins, seat)) / matches}%` }} />
            <strong>{club("balance.wins", { count: nth(wins, seat) })}</strong>
          </li>
        ))}
      </ul>
      <p>
        {medianRounds !== null && club("balance.length", { usual: Math.round(medianRounds), most: p90Rounds ?? 0 })}{" "}
        {unfinished > 0 && club("balance.unfinished", { count: unfinished })}
      </p>
      <p class="quiet">{club("balance.caveat", { matches })}</p>
    </>
  );
}

/** Follows a check until its matches are played. */
function Answer({ game, asked }: { game: ListedGame; asked: BalanceCheck }): JSX.Element {
  const { value = asked, error } = useLoad(
    (client, after) => client.call("balance", { balance: asked.id, after }),
    [asked.id],
    true,
  );
  const { played, matches, summary } = value;
  return (
    <>
      <div role="status">
        {summary ? <Wins game={game} summary={summary} /> : <p>{club("balance.playing", { matches })}</p>}
      </div>
      {!summary && <progress max={matches} value={played} aria-label={club("balance.progress")} />}
      {!summary && error !== undefined && <Problem text={explain(error)} />}
    </>
  );
}

interface BalanceProps {
  game: ListedGame;
  seats: number;
  options: Options;
}

/** "Is it fair?" An answer is about one set of terms, so the caller gives it a new `key` when they change. */
export function Balance({ game, seats, options }: BalanceProps): JSX.Element {
  const [asked, setAsked] = useState<BalanceCheck | null>(null);
  const { busy, problem, run } = useJob();
  function ask({ currentTarget }: { currentTarget: HTMLButtonElement }): void {
    if (currentTarget.form?.reportValidity() === false) return;
    run(() => server().call("checkBalance", { game: game.id, seats, options }).then(setAsked));
  }
  if (asked) {
    return (
      <section class="balance" aria-label={club("balance.ask")}>
        <h3>{club("balance.ask")}</h3>
        <Answer game={game} asked={asked} />
      </section>
    );
  }
  return (
    <>
      <div class="row">
        <button type="button" disabled={busy} onClick={ask}>
          {club("balance.ask")}
        </button>
        <span class="quiet">{club("balance.what")}</span>
      </div>
      <Problem text={problem} />
    </>
  );
}
