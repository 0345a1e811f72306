import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { must } from "../../shared/core/lists.ts";
import { t } from "../app/language.ts";
import type { Size } from "../board/areas.ts";
import type { Stage } from "../board/stage.ts";
import type { Tempo } from "../board/tempo.ts";
import { GLYPHS, IconButton } from "./controls.tsx";

interface StageProps {
  size: Size;
  tempo: Tempo;
  /** Called once the stage stands. What it returns is called before the stage is taken down. */
  onStage: (stage: Stage) => () => void;
  /** Called where there is no WebGL. */
  onFailure: () => void;
  children?: ComponentChildren;
}

/** A canvas that fills its parent, with the camera's buttons. */
export function StageView({ size, tempo, onStage, onFailure, children }: StageProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage | null>(null);
  const [restorations, setRestorations] = useState(0);
  useEffect(() => {
    const element = must(host.current);
    const started = import("../board/stage.ts").then(async ({ Stage }) => {
      const made = await Stage.create(element, size, tempo);
      made.on("restored", () => setRestorations(restorations + 1));
      setStage(made);
      return { made, stop: onStage(made) };
    });
    started.catch((error: unknown) => {
      console.warn("The board cannot be drawn, so it is shown as text.", error);
      onFailure();
    });
    return () => {
      const end = ({ made, stop }: Awaited<typeof started>): void => {
        stop();
        made.destroy();
      };
      started.then(end, () => undefined);
    };
  }, [restorations]);
  return (
    <div class="stage" ref={host}>
      {children}
      {stage && (
        <div class="camera">
          <IconButton outline={GLYPHS.plus} label={t("camera.in")} onClick={() => stage.camera.zoomBy(1.5)} />
          <IconButton outline={GLYPHS.minus} label={t("camera.out")} onClick={() => stage.camera.zoomBy(1 / 1.5)} />
          <IconButton outline={GLYPHS.fit} label={t("camera.fit")} onClick={() => stage.camera.fit()} />
        </div>
      )}
    </div>
  );
}
