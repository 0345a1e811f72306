import { PosternError } from "../../shared/client.ts";
import type { GameInfo } from "../../shared/protocol/protocol.ts";
import { aboutGame, loadCatalogue } from "../app/catalogues.ts";
import { language, t, withCatalogue } from "../app/language.ts";
import { GAMES } from "../games/index.ts";
import type { GameEntry } from "../kit/game.ts";
import type { LoadedGame } from "../kit/loaded.tsx";
import { server } from "../net/api.ts";

/** A game that both the server and this client have. */
export interface ListedGame extends GameInfo {
  entry: GameEntry;
}

export function entryOf(id: string): GameEntry | undefined {
  return GAMES.find((entry) => entry.id === id);
}

export function gameName(id: string): string {
  return (entryOf(id) && aboutGame(id, language).name) ?? id;
}

export function noSuchGame(): PosternError {
  return new PosternError(404, { code: "not_found", message: t("error.noGame") });
}

export async function listGames(): Promise<ListedGame[]> {
  const games = await server().games();
  return GAMES.flatMap((entry) => games.filter(({ id }) => id === entry.id).map((game) => ({ ...game, entry })));
}

export async function loadGame(id: string): Promise<LoadedGame> {
  const entry = entryOf(id);
  if (!entry) throw noSuchGame();
  const [client, catalogue] = await Promise.all([entry.load(), loadCatalogue(`shared/games/${id}/messages`, language)]);
  return { entry, client, translate: withCatalogue(catalogue) };
}
