import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../app/language.ts";
import { recall } from "../../app/storage.ts";
import { SeatMark } from "../../ui/controls.tsx";
import { Await, useLoad } from "../../ui/loading.tsx";
import type { MatchSession } from "../state/session.ts";
import { useTable } from "../state/table-state.ts";
import { audit, type Audit } from "./fairness.ts";

/** One player's faces as bars, with a line at the count that a fair die gives on average. */
function Histogram({ counts, colour }: { counts: number[]; colour: string }): JSX.Element {
  const expected = counts.reduce((sum, count) => sum + count, 0) / 6;
  const unit = 56 / Math.max(1, ...counts);
  return (
    <svg
      viewBox="0 0 168 92"
      role="img"
      aria-label={t("dice.plot", { counts: counts.join(", "), expected: expected.toFixed(1) })}
    >
      {counts.map((count, face) => (
        <g transform={`translate(${14 + 28 * face} 74)`}>
          <rect x={-10} y={-count * unit} width={20} height={count * unit} rx={2} fill={colour} stroke="#f3e9d688" />
          <text y={-Math.max(count, expected) * unit - 4}>{count}</text>
          <text y={15}>{face + 1}</text>
        </g>
      ))}
      <path d={`M0 ${74 - expected * unit}H168`} />
    </svg>
  );
}

async function check({ connection, snapshot: { id, seq, seat } }: MatchSession): Promise<Audit> {
  const [record, events] = await Promise.all([connection.http().ask("record", {}), connection.events(0, seq)]);
  return audit(record, events, seat, recall(id));
}

function Findings({ findings, faces }: Audit): JSX.Element {
  const { look, nameOf } = useTable();
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), []);
  const failed = findings.some(({ holds }) => holds === false);
  const rolled = faces.flat().some((count) => count > 0);
  return (
    <div class="dice-check" role="status" ref={panel}>
      <h3 class={failed ? "problem" : undefined}>{t(failed ? "dice.suspect" : rolled ? "dice.sound" : "dice.none")}</h3>
      <ul>
        {findings.map(({ check, holds, count }) => (
          <li class={holds === false ? "problem" : ""}>
            <span class={`tag ${holds ? "good" : ""}`}>
              {t(holds === null ? "dice.unknown" : holds ? "dice.holds" : "dice.fails")}
            </span>
            {holds === null && check !== "dice" ? t(`dice.unseen.${check}`) : t(`dice.${check}`, { count })}
          </li>
        ))}
      </ul>
      {rolled && (
        <>
          <div class="plots">
            {faces.map((counts, seat) => (
              <figure>
                <figcaption>
                  <SeatMark look={look(seat)} /> {nameOf(seat)}
                </figcaption>
                <Histogram counts={counts} colour={look(seat).colour} />
              </figure>
            ))}
          </div>
          <p class="quiet">{t("dice.note")}</p>
        </>
      )}
    </div>
  );
}

export function DiceCheck(): JSX.Element {
  const { session } = useTable();
  return <Await load={useLoad(() => check(session), [])}>{(found) => <Findings {...found} />}</Await>;
}
