import type { JSX } from "preact";
import type { Catalogue } from "../../shared/core/phrase.ts";
import type { Translate } from "../../shared/core/translate.ts";
import { aboutGame } from "../app/catalogues.ts";
import { language } from "../app/language.ts";
import type { GameClient, GameEntry } from "./game.ts";

export interface LoadedGame {
  entry: GameEntry;
  client: GameClient;
  translate: Translate;
}

/**
 * A game's `messages/about`: `name`, `blurb` and `credit`; `option.NAME` for each option, `option.NAME.VALUE` for each value of an
 * enum or constant, and `.text` after either for what a house rule means; `seat.N` where a seat has a role; and `side.allies` and `side.opposing` where each side has a rating.
 */
export function wordsOf(entry: GameEntry): Catalogue {
  return aboutGame(entry.id, language);
}

/** One option with its value, for someone who did not choose it. */
export function optionInWords(words: Catalogue, name: string, value: unknown): string {
  const label = words[`option.${name}`] ?? name;
  return value === true ? label : (words[`option.${name}.${String(value)}`] ?? `${label}: ${String(value)}`);
}

export function Credit({ entry }: { entry: GameEntry }): JSX.Element {
  return (
    <p class="credit">
      {wordsOf(entry).credit}{" "}
      {entry.creditLink && (
        <a href={entry.creditLink} target="_blank" rel="noopener">
          {new URL(entry.creditLink).hostname}
        </a>
      )}
    </p>
  );
}
