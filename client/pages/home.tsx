import type { JSX } from "preact";
import { useGo } from "../app/address.ts";
import { t } from "../app/language.ts";
import { Credit, wordsOf } from "../kit/loaded.tsx";
import { NameField } from "../ui/fields.tsx";
import { Page } from "../ui/frame.tsx";
import { Await, Problem, useJob, useLoad } from "../ui/loading.tsx";
import { WaysIn } from "./alone/ways-in.tsx";
import { listGames, type ListedGame } from "./games.ts";
import { Awaiting, Elsewhere, useHall } from "./hall.tsx";
import { guidedMatch, quickMatch } from "../table/start.ts";

export function gameFacts({ entry, seats }: ListedGame): string {
  const [from, to] = entry.minutes;
  return `${t(seats.max === 1 ? "game.solo" : "game.players", seats)} · ${t("game.minutes", { from, to })}`;
}

function GameBox({ game }: { game: ListedGame }): JSX.Element {
  const { entry } = game;
  const { name, blurb } = wordsOf(entry);
  const { busy, problem, run } = useJob();
  const go = useGo();
  return (
    <article class="game-box" aria-label={name}>
      <img src={entry.cover} alt="" width={400} height={240} />
      <div>
        <h2>{name}</h2>
        <p class="facts">{gameFacts(game)}</p>
        <p class="blurb">{blurb}</p>
        <div class="row">
          <button type="button" class="primary" disabled={busy} onClick={() => run(() => quickMatch(entry).then(go))}>
            {t(game.seats.max === 1 ? "game.playSolo" : "game.playBots")}
          </button>
          <a class="button" href={`g/${entry.id}`}>
            {t("game.setUp")}
          </a>
        </div>
        <div class="row links">
          <button
            type="button"
            class="plain"
            disabled={busy}
            onClick={() => run(() => guidedMatch(entry, entry.practice).then(go))}
          >
            {t("game.learn")}
          </button>
        </div>
        <Problem text={problem} />
        {/* A game whose terms ask for a credit has it here too. Every game has it on its own page. */}
        {entry.creditLink && <Credit entry={entry} />}
      </div>
    </article>
  );
}

export function Home(): JSX.Element {
  const listed = useLoad(listGames, []);
  const hall = useHall();
  return (
    <Page>
      <div class="welcome">
        <div>
          <h1>{t("home.title")}</h1>
          <p class="quiet">{t("home.lead")}</p>
        </div>
        <NameField />
        <WaysIn hasPuzzles={listed.value?.some(({ puzzles }) => puzzles) ?? true} />
      </div>
      <Awaiting hall={hall} />
      <Await load={listed}>
        {(games) => (
          <div class="games">
            {games.map((game) => (
              <GameBox key={game.id} game={game} />
            ))}
            {hall.loaded && <Elsewhere hall={hall} />}
          </div>
        )}
      </Await>
    </Page>
  );
}
