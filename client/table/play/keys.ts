import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ranked } from "../../../shared/core/lists.ts";
import type { Area } from "../../board/areas.ts";
import type { Stage } from "../../board/stage.ts";

// What lets a keyboard move about a board.

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** For an arrow key, the index of the nearest area in its direction. */
export function steered(event: KeyboardEvent, from: Area, areas: readonly Area[]): number | undefined {
  const arrow = ARROWS[event.key];
  if (!arrow) return undefined;
  event.preventDefault();
  const [dx, dy] = arrow;
  const offsets = areas.map((area, index) => {
    const [x, y] = [area.x - from.x, area.y - from.y];
    return { index, ahead: x * dx + y * dy, aside: Math.abs(x * dy - y * dx) };
  });
  return ranked(
    offsets.filter(({ ahead }) => ahead > 1),
    ({ ahead, aside }) => -ahead - 2 * aside,
  )[0]?.index;
}

/** For an element that moves with the camera, so that its children are placed in the board's own units. */
export function useBoardLayer(stage: Stage): RefObject<HTMLDivElement | null> {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const follow = (): void => {
      const { viewport, scale } = stage.camera;
      layer.current?.style.setProperty("transform", `translate(${viewport.x}px, ${viewport.y}px) scale(${scale})`);
    };
    follow();
    stage.on("camera", follow);
    return () => void stage.off("camera", follow);
  }, [stage]);
  return layer;
}

/** The style that lays an element over an area. */
export function covering({ x, y, width, height, round }: Area): Record<string, string> {
  return {
    left: `${x - width / 2}px`,
    top: `${y - height / 2}px`,
    width: `${width}px`,
    height: `${height}px`,
    borderRadius: round ? "50%" : "6px",
  };
}
