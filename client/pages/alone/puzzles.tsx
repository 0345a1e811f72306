import type { JSX } from "preact";
import { idIn } from "../../app/address.ts";
import { Go } from "../../table/alone/go.tsx";
import { goOnWith, tryPuzzle } from "../../table/alone/start.ts";
import { alone } from "../../table/alone/words.ts";
import { Page } from "../../ui/frame.tsx";
import { Await, useLoad } from "../../ui/loading.tsx";
import { GameRow } from "./game-row.tsx";

export function Puzzles(): JSX.Element {
  const progress = useLoad((api) => api.call("puzzleProgress", {}), []);
  return (
    <Page title={alone("puzzles.title")}>
      <div class="alone">
        <h1>{alone("puzzles.title")}</h1>
        <p>{alone("puzzles.lead")}</p>
        <Await load={progress}>
          {({ games }) =>
            games.length === 0 ? (
              <p>{alone("puzzles.none")}</p>
            ) : (
              <ul class="game-rows">
                {games.map((own) => (
                  <GameRow
                    game={own.game}
                    note={alone("puzzles.progress", { rating: own.rating, solved: own.solved, total: own.total })}
                  >
                    <Go
                      label={alone(own.match ? "daily.continue" : "puzzle.next")}
                      look="primary"
                      to={() => goOnWith(own)}
                    />
                  </GameRow>
                ))}
              </ul>
            )
          }
        </Await>
      </div>
    </Page>
  );
}

/** Where a link to one puzzle leads. Opening it begins no try, so a chat's preview or a look back costs nothing. */
export function OnePuzzle({ id }: { id: string }): JSX.Element {
  return (
    <Page title={alone("puzzle")}>
      <div class="panel narrow">
        <h1>{alone("puzzle.sent")}</h1>
        <p>{alone("puzzles.lead")}</p>
        <Go label={alone("puzzle.start")} look="primary" to={() => tryPuzzle(idIn(id))} />
        <a class="button plain" href="puzzles">
          {alone("puzzles.all")}
        </a>
      </div>
    </Page>
  );
}
