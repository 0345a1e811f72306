import type { JSX } from "preact";
import type { Catalogue } from "../../shared/core/phrase.ts";
import type { GameInfo } from "../../shared/protocol/protocol.ts";
import type { Translate } from "../../shared/core/translate.ts";
import { GAMES } from "../games/index.ts";
import { call, Refused } from "../net/api.ts";
import type { GameClient, GameEntry } from "../kit/game.ts";
import { language, t, withCatalogue } from "../app/language.ts";

/** A game that both the server and this client have. */
export interface Shelved extends GameInfo {
  entry: GameEntry;
}

export interface LoadedGame {
  entry: GameEntry;
  client: GameClient;
  translate: Translate;
}

export function entryOf(id: string): GameEntry | undefined {
  return GAMES.find((entry) => entry.id === id);
}

export function wordsOf(entry: GameEntry): Catalogue {
  return entry.words[language];
}

export function gameName(id: string): string {
  return entryOf(id)?.words[language].name ?? id;
}

export function noSuchGame(): Refused {
  return new Refused({ code: "not_found", message: t("error.noGame") });
}

export async function loadShelf(): Promise<Shelved[]> {
  const { games } = await call<{ games: GameInfo[] }>("GET", "games");
  return GAMES.flatMap((entry) => games.filter(({ id }) => id === entry.id).map((game) => ({ ...game, entry })));
}

export async function loadGame(id: string): Promise<LoadedGame> {
  const entry = entryOf(id);
  if (!entry) throw noSuchGame();
  const client = await entry.load();
  return { entry, client, translate: withCatalogue((await client.messages[language]()).default) };
}

export function Credit({ entry }: { entry: GameEntry }): JSX.Element {
  return (
    <p class="credit">
      {wordsOf(entry).credit} {entry.creditLink && <a href={entry.creditLink}>{new URL(entry.creditLink).hostname}</a>}
    </p>
  );
}
