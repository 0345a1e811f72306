import type { JSX } from "preact";
import type { Seat } from "../../../shared/core/play.ts";
import { GLYPHS, Icon, SeatMark } from "../../ui/controls.tsx";
import type { Ending } from "../../kit/game.ts";
import { t } from "../../app/language.ts";
import { say } from "../state/lines.ts";
import type { Sitting } from "../state/table-state.ts";

/** The longest value that fits a column when six share a phone's width. */
const COLUMN_LETTERS = 6;

interface Row {
  label: string;
  values: string[];
}

const isWordy = ({ values }: Row): boolean => values.length > 1 && values.some(({ length }) => length > COLUMN_LETTERS);

function Columns({ sitting, rows }: { sitting: Sitting; rows: Row[] }): JSX.Element {
  const { seats, outcome } = sitting.latest;
  const shade = (seat: Seat): string | undefined => (outcome?.winners.includes(seat) ? "winner" : undefined);
  return (
    <div class="figures" tabIndex={0} role="group" aria-label={t("end.figures")}>
      <table>
        {rows.some(({ values }) => values.length > 1) && (
          <thead>
            <tr>
              <td />
              {seats.map(({ name }, seat) => (
                <th scope="col" class={shade(seat)}>
                  {shade(seat) && <Icon outline={GLYPHS.crown} />} <SeatMark look={sitting.look(seat)} />{" "}
                  <bdi>{name}</bdi>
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
export function Figures({ sitting, figures }: { sitting: Sitting; figures: Ending["figures"] }): JSX.Element {
  const rows = figures.map(({ label, values }): Row => ({
    label: sitting.text(label),
    values: values.map((value) => sitting.text(say("end.value", { value }))),
  }));
  return (
    <>
      <Columns sitting={sitting} rows={rows.filter((row) => !isWordy(row))} />
      {rows.filter(isWordy).map(({ label, values }) => (
        <dl class="revealed">
          <dt>{label}</dt>
          {values.map(
            (value, seat) =>
              value && (
                <dd>
                  <SeatMark look={sitting.look(seat)} /> <strong>{sitting.nameOf(seat)}</strong> {value}
                </dd>
              ),
          )}
        </dl>
      ))}
    </>
  );
}
