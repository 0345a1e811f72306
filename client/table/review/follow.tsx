import type { JSX } from "preact";
import type { Viewer } from "../../../shared/core/play.ts";
import { Choice } from "../../ui/controls.tsx";
import { useTable } from "../state/table-state.ts";
import { words } from "./words.ts";

/** Lets a spectator keep the camera on one player's pieces. */
export function Follow(): JSX.Element | null {
  const { game, session, spotlight, nameOf } = useTable();
  const { seat, seats } = session.snapshot;
  if (seat !== null || !game.client.piecesOf) return null;
  const options: [Viewer, string][] = [
    [null, words("follow.nobody")],
    ...seats.map((_, each): [Viewer, string] => [each, nameOf(each)]),
  ];
  return (
    <div class="follow">
      <Choice
        label={words("follow.label")}
        value={spotlight.followed.value}
        options={options}
        onChange={(chosen) => spotlight.follow(chosen)}
      />
    </div>
  );
}
