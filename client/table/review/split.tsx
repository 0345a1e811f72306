import type { JSX } from "preact";
import { nth } from "../../../shared/core/lists.ts";
import type { Review } from "../../../shared/protocol/club/review.ts";
import { SeatMark } from "../../ui/controls.tsx";
import { useLastLook, useLastName } from "./look.ts";
import { wholePoints } from "./points.ts";
import { signed, words } from "./words.ts";

const PARTS = ["start", "luck", "choices", "rivals"] as const;

export function Split({ seats }: Pick<Review, "seats">): JSX.Element {
  const [look, nameOf] = [useLastLook(), useLastName()];
  const rows = seats.map(({ luck, choices, rivals, result }) => {
    const changes = wholePoints([luck, choices, rivals]);
    return [changes.reduce((start, change) => start - change, 100 * result), ...changes];
  });
  const shown = PARTS.filter((part, at) => part !== "rivals" || rows.some((row) => nth(row, at) !== 0));
  return (
    <section>
      <h3>{words("split.title")}</h3>
      <table class="review-split">
        <thead>
          <tr>
            {(["player", ...shown, "result"] as const).map((column) => (
              <th scope="col">{words(`split.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {seats.map(({ result }, seat) => (
            <tr>
              <th scope="row">
                <SeatMark look={look(seat)} /> {nameOf(seat)}
              </th>
              {shown.map((part, at) => {
                const points = nth(nth(rows, seat), at);
                return part === "start" ? <td>{points}</td> : <td data-sign={Math.sign(points)}>{signed(points)}</td>;
              })}
              <td>
                <strong>{100 * result}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {seats.map(
        ({ movesByAnother: count }, seat) =>
          count > 0 && <p class="quiet">{words("split.byAnother", { who: nameOf(seat), count })}</p>,
      )}
      <details class="review-terms">
        <summary>{words("split.explained")}</summary>
        <dl>
          {shown.map((part) => (
            <>
              <dt>{words(`split.${part}`)}</dt>
              <dd>{words(`split.${part}.means`)}</dd>
            </>
          ))}
        </dl>
        <p>{words("split.sum")}</p>
      </details>
    </section>
  );
}
