import type { JSX } from "preact";
import type { Seat } from "../../../shared/core/play.ts";
import { t } from "../../app/language.ts";
import type { Ending } from "../../kit/game.ts";
import { GLYPHS, Icon, SeatMark } from "../../ui/controls.tsx";
import { say } from "../state/events.ts";
import { useTable } from "../state/table-state.ts";
import { winnersIn } from "./verdict.ts";

/** The longest value that fits a column when six share a phone's width. */
const COLUMN_LETTERS = 6;

interface Row {
  label: string;
  values: string[];
}

const isWordy = ({ values }: Row): boolean => values.length > 1 && values.some(({ length }) => length > COLUMN_LETTERS);

function Columns({ rows }: { rows: Row[] }): JSX.Element {
  const { session, look } = useTable();
  const { seats } = session.snapshot;
  const shade = (seat: Seat): string | undefined => (winnersIn(session.snapshot).includes(seat) ? "winner" : undefined);
  return (
    <div class="figures" tabIndex={0} role="group" aria-label={t("end.figures")}>
      <table>
        {rows.some(({ values }) => values.length > 1) && (
          <thead>
            <tr>
              <td />
              {seats.map(({ name }, seat) => (
                <th scope="col" class={shade(seat)}>
                  {shade(seat) && <Icon outline={GLYPHS.crown} />} <SeatMark look={look(seat)} /> <bdi>{name}</bdi>
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(({ label, values }) => (
            <tr>
              <th scope="row">{label}</th>
              {values.map((value, seat) =>
                values.length === 1 ? (
                  <td colSpan={seats.length}>{value || "–"}</td>
                ) : (
                  <td class={shade(seat)}>{value || "–"}</td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A finished match's numbers as a table, and what takes words, such as the hands, as a line for each player. */
export function Figures({ figures }: { figures: Ending["figures"] }): JSX.Element {
  const { text, look, nameOf } = useTable();
  const rows = figures.map(({ label, values }): Row => ({
    label: text(label),
    values: values.map((value) => text(say("end.value", { value }))),
  }));
  return (
    <>
      <Columns rows={rows.filter((row) => !isWordy(row))} />
      {rows.filter(isWordy).map(({ label, values }) => (
        <dl class="revealed">
          <dt>{label}</dt>
          {values.map(
            (value, seat) =>
              value && (
                <dd>
                  <SeatMark look={look(seat)} /> <strong>{nameOf(seat)}</strong> {value}
                </dd>
              ),
          )}
        </dl>
      ))}
    </>
  );
}
