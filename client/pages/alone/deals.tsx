import type { JSX } from "preact";
import type { DailyDay } from "../../../shared/protocol/club/daily.ts";
import { Go } from "../../table/alone/go.tsx";
import { playDaily } from "../../table/alone/start.ts";
import { alone, scoreInWords } from "../../table/alone/words.ts";
import { Page } from "../../ui/frame.tsx";
import { Await, useLoad } from "../../ui/loading.tsx";
import { duration, useNow } from "../../ui/times.ts";
import { GameRow } from "./game-row.tsx";

const REDRAW_MS = 30_000;

function DealRow({ game, played, score }: DailyDay["games"][number]): JSX.Element {
  return (
    <GameRow game={game} note={score ? scoreInWords(score) : alone(played ? "daily.underWay" : "daily.notYet")}>
      {!score && (
        <Go label={alone(played ? "daily.continue" : "daily.play")} look="primary" to={() => playDaily(game)} />
      )}
      <a class="button" href={`daily/${game}`}>
        {alone("daily.standings")}
      </a>
    </GameRow>
  );
}

/** Today's deal of each game. */
export function Deals(): JSX.Element {
  const now = useNow(REDRAW_MS);
  // It loads again when midnight has passed.
  const today = useLoad((api) => api.call("daily", {}), [new Date(now).getUTCDate()]);
  return (
    <Page title={alone("daily.title")}>
      <div class="alone">
        <h1>{alone("daily.title")}</h1>
        <p>{alone("daily.lead")}</p>
        <Await load={today}>
          {({ games, streak, endsAt }) => (
            <>
              <p class="row">
                <span class={streak > 0 ? "tag gold" : "tag"}>{alone("daily.streak", { count: streak })}</span>
                <span class="quiet">{alone("daily.left", { time: duration(endsAt - now) })}</span>
              </p>
              <ul class="game-rows">
                {games.map((deal) => (
                  <DealRow {...deal} />
                ))}
              </ul>
            </>
          )}
        </Await>
      </div>
    </Page>
  );
}
