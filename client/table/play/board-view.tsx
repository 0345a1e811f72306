import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../app/language.ts";
import type { Stage } from "../../board/stage.ts";
import { SeatMark } from "../../ui/controls.tsx";
import { Await, useLoad } from "../../ui/loading.tsx";
import { Card, Die } from "../../ui/pieces.tsx";
import { StageView } from "../../ui/stage-view.tsx";
import { Cursor } from "../plan/cursor.tsx";
import { useTable } from "../state/table-state.ts";
import { BoardBinding } from "./board-binding.ts";
import { TargetButtons } from "./targets.tsx";

/** The latest dice or card. The log says the same, so a screen reader is spared it. */
export function Flashes(): JSX.Element | null {
  const { playback, look, text } = useTable();
  const flash = playback.flash.value;
  if (!flash) return null;
  return (
    <div class={`flash ${"dice" in flash ? "dice" : "drawn"}`} key={flash.id} aria-hidden="true">
      {flash.seat !== undefined && <SeatMark look={look(flash.seat)} />}
      {"dice" in flash ? flash.dice.map((face) => <Die face={face} />) : <Card face={flash.card} text={text} />}
    </div>
  );
}

export function BoardView({ onFailure }: { onFailure: () => void }): JSX.Element {
  const table = useTable();
  const kind = useLoad(() => table.game.client.board(), []);
  const [binding, setBinding] = useState<BoardBinding | null>(null);
  return (
    <Await load={kind}>
      {(board) => {
        const bind = (stage: Stage): (() => void) => {
          const made = new BoardBinding(table, stage, board.create(stage, table.text));
          setBinding(made);
          table.boardReady.value = true;
          return made.stop;
        };
        return (
          <StageView size={board.size} tempo={table.playback.tempo} onStage={bind} onFailure={onFailure}>
            {binding && <TargetButtons binding={binding} />}
            {binding && table.tools.tool.value && <Cursor drawing={binding.drawing} />}
          </StageView>
        );
      }}
    </Await>
  );
}

/** The position in sentences. With the bar's buttons, it plays the whole game. */
export function TextView(): JSX.Element {
  const { game, scene, text, boardReady } = useTable();
  useEffect(() => void (boardReady.value = true), []);
  return (
    <div class="text-view" role="group" aria-label={t("board.asText")} tabIndex={0}>
      <ul>
        {game.client.read(scene.value).map((phrase) => (
          <li>{text(phrase)}</li>
        ))}
      </ul>
    </div>
  );
}
