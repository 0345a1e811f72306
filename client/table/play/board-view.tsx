import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Stage } from "../../board/stage.ts";
import { SeatMark } from "../../ui/controls.tsx";
import { t } from "../../app/language.ts";
import { Await, useLoad } from "../../ui/loading.tsx";
import { Card, Die } from "../../ui/pieces.tsx";
import { StageView } from "../../ui/stage-view.tsx";
import { BoardBinding } from "./board-binding.ts";
import type { Sitting } from "../state/table-state.ts";
import { TargetButtons } from "./targets.tsx";

function Tip({ binding }: { binding: BoardBinding }): JSX.Element | null {
  return binding.tip.value === null ? null : <p class="tip">{binding.tip.value}</p>;
}

/** The latest dice or card. The log says the same, so a screen reader is spared it. */
export function Flashes({ sitting }: { sitting: Sitting }): JSX.Element | null {
  const flash = sitting.playback.flash.value;
  if (!flash) return null;
  return (
    <div class={`flash ${"dice" in flash ? "dice" : "drawn"}`} key={flash.id} aria-hidden="true">
      {flash.seat !== undefined && <SeatMark look={sitting.look(flash.seat)} />}
      {"dice" in flash ? flash.dice.map((face) => <Die face={face} />) : <Card face={flash.card} text={sitting.text} />}
    </div>
  );
}

export function BoardView({ sitting, onFailure }: { sitting: Sitting; onFailure: () => void }): JSX.Element {
  const kind = useLoad(() => sitting.game.client.board(), []);
  const [binding, setBinding] = useState<BoardBinding | null>(null);
  return (
    <Await load={kind}>
      {(board) => {
        const bind = (stage: Stage): (() => void) => {
          const made = new BoardBinding(sitting, stage, board.create(stage, sitting.text));
          setBinding(made);
          return made.stop;
        };
        return (
          <StageView size={board.size} tempo={sitting.playback.tempo} onStage={bind} onFailure={onFailure}>
            {binding && <TargetButtons sitting={sitting} binding={binding} />}
            {binding && <Tip binding={binding} />}
          </StageView>
        );
      }}
    </Await>
  );
}

/** The position in sentences. With the bar's buttons, it plays the whole game. */
export function TextView({ sitting }: { sitting: Sitting }): JSX.Element {
  return (
    <div class="text-view" role="group" aria-label={t("board.asText")} tabIndex={0}>
      <ul>
        {sitting.game.client.read(sitting.scene.value).map((phrase) => (
          <li>{sitting.text(phrase)}</li>
        ))}
      </ul>
    </div>
  );
}
