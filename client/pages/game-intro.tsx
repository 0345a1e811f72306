import type { JSX } from "preact";
import { t } from "../app/language.ts";
import { Credit, wordsOf } from "../kit/loaded.tsx";
import { OtherSideButton } from "../table/help/other-side.tsx";
import type { ListedGame } from "./games.ts";
import { gameFacts } from "./home.tsx";

/** The head of a game's own page, with the ways on that its card on the home page leaves out. */
export function GameIntro({ game, rules }: { game: ListedGame; rules?: string }): JSX.Element {
  const { entry, id } = game;
  const { name, blurb } = wordsOf(entry);
  return (
    <div class="game-intro">
      <img src={entry.cover} alt="" width={400} height={240} />
      <h1>{name}</h1>
      <p class="facts">{gameFacts(game)}</p>
      <p>{blurb}</p>
      <div class="row">
        {game.seats.max > 1 && (
          <a class="button" href={`g/${id}/opponents`}>
            {t("seek.find")}
          </a>
        )}
        <a class="button" href={rules ?? `g/${id}/rules`}>
          {t("rules")}
        </a>
        <a class="button" href={`daily/${id}`}>
          {t("alone.daily")}
        </a>
        {game.puzzles && (
          <a class="button" href="puzzles">
            {t("alone.puzzles")}
          </a>
        )}
        <OtherSideButton entry={entry} />
        {entry.rated && (
          <a class="button" href={`ratings/${id}`}>
            {t("nav.ratings")}
          </a>
        )}
      </div>
      <Credit entry={entry} />
    </div>
  );
}
