import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { ranked } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import { t } from "../../app/language.ts";
import type { Target } from "../../kit/game.ts";
import { useLoad } from "../../ui/loading.tsx";
import { useTable } from "../state/table-state.ts";
import type { BoardBinding } from "./board-binding.ts";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The server's full name for each of these paths, such as "Walk to the chest, 4 AP", once it is in. */
export function useFullNames(paths: Path[]): (path: Path) => string | null {
  const { details, prompt, text } = useTable();
  const { value } = useLoad(async () => {
    const named = paths.map(async (path) => [JSON.stringify(path), (await details.of(path))?.phrase] as const);
    return new Map(await Promise.all(named));
  }, [JSON.stringify(paths), prompt.value?.id]);
  return (path) => {
    const phrase = value?.get(JSON.stringify(path));
    return phrase ? text(phrase) : null;
  };
}

/** The index of the nearest target that lies in an arrow key's direction. */
function neighbour(targets: Target[], { area: from }: Target, [dx, dy]: [number, number]): number | undefined {
  const offsets = targets.map(({ area }, index) => {
    const [x, y] = [area.x - from.x, area.y - from.y];
    return { index, ahead: x * dx + y * dy, aside: Math.abs(x * dy - y * dx) };
  });
  return ranked(
    offsets.filter(({ ahead }) => ahead > 1),
    ({ ahead, aside }) => -ahead - 2 * aside,
  )[0]?.index;
}

/** A real button over each target, for the keyboard and screen readers. A pointer goes through to the canvas. */
export function TargetButtons({ binding }: { binding: BoardBinding }): JSX.Element {
  const { picking } = useTable();
  const { camera } = binding.stage;
  const targets = binding.lit.value;
  const nameOf = useFullNames(targets.map(({ path }) => path));
  const layer = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const follow = (): void => {
      const { x, y } = camera.viewport;
      layer.current?.style.setProperty("transform", `translate(${x}px, ${y}px) scale(${camera.scale})`);
    };
    follow();
    binding.stage.on("camera", follow);
  }, [binding]);
  const overTarget = targets.length > 0 && picking.hovered.value !== null;
  useEffect(() => void layer.current?.parentElement?.classList.toggle("over-target", overTarget), [overTarget]);

  function steer(event: KeyboardEvent, target: Target): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    layer.current?.querySelectorAll("button")[neighbour(targets, target, arrow) ?? -1]?.focus();
  }

  return (
    <div class="targets" ref={layer} role="group" aria-label={t("board.targets")}>
      {targets.map((target) => {
        const { path, area } = target;
        const focus = (): void => {
          picking.hover(path);
          void camera.follow(area);
        };
        return (
          <button
            type="button"
            key={`${path.join(" ")} ${area.x} ${area.y}`}
            data-offer={path.join(" ")}
            data-aside={target.aside || undefined}
            aria-label={nameOf(path) ?? path.join(" ")}
            style={{
              left: `${area.x - area.width / 2}px`,
              top: `${area.y - area.height / 2}px`,
              width: `${area.width}px`,
              height: `${area.height}px`,
              borderRadius: area.round ? "50%" : "6px",
            }}
            onFocus={focus}
            onBlur={() => picking.hover(null)}
            onKeyDown={(event) => steer(event, target)}
            onClick={() => picking.choose(path)}
          />
        );
      })}
    </div>
  );
}
