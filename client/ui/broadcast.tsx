import type { JSX } from "preact";
import type { Settings } from "../../shared/protocol/protocol.ts";
import { t } from "../app/language.ts";
import { Choice } from "./controls.tsx";
import { duration } from "./times.ts";

type Broadcast = Settings["broadcast"];

const DELAYS_S = [30, 120, 300, 900, 1800, 3600];

export function broadcastWarning(broadcast: NonNullable<Broadcast>): string {
  return t("broadcast.warning", { delay: duration(1000 * broadcast.delaySeconds) });
}

/** Stands wherever someone can take a seat in a broadcast. */
export function BroadcastWarning({ broadcast }: { broadcast: Broadcast }): JSX.Element | null {
  return (
    broadcast && (
      <p class="broadcast-warning" role="note">
        {broadcastWarning(broadcast)}
      </p>
    )
  );
}

export function BroadcastChoice({
  value,
  onChange,
}: {
  value: Broadcast;
  onChange: (value: Broadcast) => void;
}): JSX.Element {
  const options: [Broadcast, string][] = [
    [null, t("broadcast.never")],
    ...DELAYS_S.map((delaySeconds): [Broadcast, string] => [
      { delaySeconds },
      t("broadcast.after", { delay: duration(1000 * delaySeconds) }),
    ]),
  ];
  return (
    <>
      <Choice label={t("broadcast.choice")} value={value} options={options} onChange={onChange} />
      <BroadcastWarning broadcast={value} />
    </>
  );
}
