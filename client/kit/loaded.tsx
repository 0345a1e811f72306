import type { JSX } from "preact";
import type { Catalogue } from "../../shared/core/phrase.ts";
import type { Translate } from "../../shared/core/translate.ts";
import { language } from "../app/language.ts";
import type { GameClient, GameEntry } from "./game.ts";

export interface LoadedGame {
  entry: GameEntry;
  client: GameClient;
  translate: Translate;
}

export function wordsOf(entry: GameEntry): Catalogue {
  return entry.words[language];
}

export function Credit({ entry }: { entry: GameEntry }): JSX.Element {
  return (
    <p class="credit">
      {wordsOf(entry).credit} {entry.creditLink && <a href={entry.creditLink}>{new URL(entry.creditLink).hostname}</a>}
    </p>
  );
}
