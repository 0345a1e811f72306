import type { JSX } from "preact";
import { t } from "../../app/language.ts";
import { Choice } from "../../ui/controls.tsx";
import { setTastes, SPEEDS, tastes, type Speed } from "../state/tastes.ts";

export function PaceSettings(): JSX.Element {
  return (
    <Choice
      label={t("speed.label")}
      value={tastes.value.speed}
      options={(Object.keys(SPEEDS) as Speed[]).map((speed) => [speed, t(`speed.${speed}`)])}
      onChange={(speed) => setTastes({ speed })}
    />
  );
}
