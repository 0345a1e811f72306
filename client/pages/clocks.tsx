import type { JSX } from "preact";
import type { TimeControl } from "../../shared/protocol/protocol.ts";
import { language, t } from "../app/language.ts";
import { Choice } from "../ui/controls.tsx";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

export const CLOCKS: TimeControl[] = [
  { kind: "none" },
  ...[30, 60, 120, 300].map((seconds) => ({ kind: "live" as const, seconds })),
  { kind: "bank", seconds: 10 * MINUTE, addSeconds: 10 },
  { kind: "bank", seconds: 30 * MINUTE, addSeconds: 30 },
  ...[1, 3, 7].map((days) => ({ kind: "days" as const, days })),
  { kind: "bank", seconds: 7 * DAY, addSeconds: 12 * HOUR },
];

function span(seconds: number): string {
  const units = [
    ["day", DAY],
    ["hour", HOUR],
    ["minute", MINUTE],
  ] as const;
  const [unit, size] = units.find(([, each]) => seconds >= each && seconds % each === 0) ?? ["second", 1];
  return new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long" }).format(seconds / size);
}

export function clockName(clock: TimeControl): string {
  if (clock.kind === "bank") return t("clock.bank", { total: span(clock.seconds), added: span(clock.addSeconds) });
  return t(`clock.${clock.kind}`, clock);
}

/** With `timed`, there must be a clock. */
export function ClockChoice({
  value,
  timed,
  onChange,
}: {
  value: TimeControl;
  timed?: boolean;
  onChange: (clock: TimeControl) => void;
}): JSX.Element {
  const usual = CLOCKS.filter(({ kind }) => !timed || kind !== "none");
  // A program may have set any other.
  const clocks = usual.some((each) => JSON.stringify(each) === JSON.stringify(value)) ? usual : [value, ...usual];
  return (
    <Choice
      label={t("setup.clock")}
      value={value}
      options={clocks.map((each) => [each, clockName(each)])}
      onChange={onChange}
    />
  );
}
