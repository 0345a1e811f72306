import type { ComponentChildren, JSX } from "preact";
import { entryOf, gameName } from "../games.ts";

/** One game in the list of deals or of puzzles. */
export function GameRow({
  game,
  note,
  children,
}: {
  game: string;
  note: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <li>
      <img src={entryOf(game)?.cover} alt="" />
      <div>
        <h2>{gameName(game)}</h2>
        <p class="quiet">{note}</p>
      </div>
      <div class="row" role="group" aria-label={gameName(game)}>
        {children}
      </div>
    </li>
  );
}
