import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Path } from "../../../shared/core/offers.ts";
import { t } from "../../app/language.ts";
import type { Target } from "../../kit/game.ts";
import { useLoad } from "../../ui/loading.tsx";
import { useTable } from "../state/table-state.ts";
import type { BoardBinding } from "./board-binding.ts";
import { covering, steered, useBoardLayer } from "./keys.ts";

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

/** A real button over each target, for the keyboard and screen readers. A pointer goes through to the canvas. */
export function TargetButtons({ binding }: { binding: BoardBinding }): JSX.Element {
  const { picking } = useTable();
  const { camera } = binding.stage;
  const targets = binding.lit.value;
  const nameOf = useFullNames(targets.map(({ path }) => path));
  const layer = useBoardLayer(binding.stage);

  const overTarget = targets.length > 0 && picking.hovered.value !== null;
  useEffect(() => void layer.current?.parentElement?.classList.toggle("over-target", overTarget), [overTarget]);

  function steer(event: KeyboardEvent, target: Target): void {
    const next = steered(
      event,
      target.area,
      targets.map(({ area }) => area),
    );
    if (next !== undefined) layer.current?.querySelectorAll("button")[next]?.focus();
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
            style={covering(area)}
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
