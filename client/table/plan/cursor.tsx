import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { must, nth, ranked } from "../../../shared/core/lists.ts";
import { t } from "../../app/language.ts";
import { covering, steered, useBoardLayer } from "../play/keys.ts";
import { useTable } from "../state/table-state.ts";
import type { DrawingBinding } from "./drawing-binding.ts";

/** The keyboard's place on the board while a tool is in hand. A pointer goes through it to the canvas. */
export function Cursor({ drawing: { stage, areas } }: { drawing: DrawingBinding }): JSX.Element {
  const { tools, game, text, session, playback } = useTable();
  const layer = useBoardLayer(stage);
  const button = useRef<HTMLButtonElement>(null);
  const [place, setPlace] = useState(() => {
    const { seat } = session.snapshot;
    const own = seat === null ? [] : (game.client.piecesOf?.(seat, playback.shown.peek().view.table) ?? []);
    const middle = stage.camera.viewport.center;
    const nearest = ranked([...areas], ([, { x, y }]) => -Math.hypot(x - middle.x, y - middle.y));
    return own.find((each) => areas.has(each)) ?? nth(nearest, 0)[0];
  });
  const area = must(areas.get(place));
  useEffect(() => {
    if (document.activeElement?.matches(":focus-visible")) button.current?.focus();
  }, [tools.tool.value]);

  function steer(event: KeyboardEvent): void {
    const next = [...areas][steered(event, area, [...areas.values()]) ?? -1];
    if (!next) return;
    setPlace(next[0]);
    tools.aim(next[0]);
    void stage.camera.follow(next[1]);
  }

  const name = text(game.client.places.name(place));
  return (
    <>
      <div class="targets cursor" ref={layer}>
        <button
          type="button"
          ref={button}
          aria-label={t("plan.cursor", { place: name })}
          style={covering(area)}
          onKeyDown={steer}
          onClick={() => tools.pick(place)}
        />
      </div>
      <p class="unseen" role="status">
        {name}
      </p>
    </>
  );
}
