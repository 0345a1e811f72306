import { GameRegistry } from "../engine/registry.ts";
import { GAMES } from "../games/index.ts";

export const library = new GameRegistry(GAMES);
