import { Library } from "../engine/library.ts";
import { GAMES } from "../games/index.ts";

export const library = new Library(GAMES);
