import type { JSX } from "preact";
import type { Viewer } from "../../../shared/core/play.ts";
import { Choice } from "../../ui/controls.tsx";
import { words } from "../review/words.ts";
import { useTable } from "../state/table-state.ts";
import { DelayChoice } from "./broadcast.tsx";

/** Who is ahead and why, in the position on show. */
export function Lead(): JSX.Element | null {
  const { game, session, playback, text, timeline } = useTable();
  const { view, live } = playback.shown.value;
  const isOver = session.snapshot.status === "finished" && (live ? live.outcome !== null : timeline.atEnd.value);
  return isOver ? null : (
    <p class="lead">{text(game.client.score(view.table, session.snapshot.rulesVersion).verdict)}</p>
  );
}

/** Lets a spectator keep the camera on one player's pieces, follow a commentator, and choose how to see a broadcast. */
export function Following(): JSX.Element {
  const { game, session, spotlight, sketches, nameOf } = useTable();
  const commentators = sketches.commentators.value;
  const seats: [Viewer, string][] = [
    [null, words("follow.nobody")],
    ...session.snapshot.seats.map((_, each): [Viewer, string] => [each, nameOf(each)]),
  ];
  const voices: [string | null, string][] = [
    [null, words("commentary.none")],
    ...commentators.map(({ author, name, player }): [string, string] => [author, player ? `${name} ✓` : name]),
  ];
  const followed = commentators.find(({ author }) => author === sketches.followed.value)?.author ?? null;
  return (
    <div class="follow">
      <DelayChoice />
      {commentators.length > 0 && (
        <Choice
          label={words("commentary")}
          value={followed}
          options={voices}
          onChange={(author) => sketches.follow(author)}
        />
      )}
      {game.client.piecesOf && (
        <Choice
          label={words("follow.label")}
          value={spotlight.followed.value}
          options={seats}
          onChange={(chosen) => spotlight.follow(chosen)}
        />
      )}
    </div>
  );
}
