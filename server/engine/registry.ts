import type { Game } from "./game.ts";

/** Finds games by id and rules version. A match keeps the version that it began with. */
export class GameRegistry {
  constructor(private readonly games: readonly Game[]) {}

  /** The newest version of each game, in the order of the list. */
  get current(): Game[] {
    return this.games.filter((game) => this.find(game.id) === game);
  }

  /** Without a version, the newest. */
  find(id: string, rulesVersion?: number): Game | undefined {
    return this.games
      .filter((game) => game.id === id && (rulesVersion ?? game.rulesVersion) === game.rulesVersion)
      .sort((a, b) => b.rulesVersion - a.rulesVersion)[0];
  }
}
