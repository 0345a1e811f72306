import type { ComponentChildren, JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { root } from "../../app/address.ts";
import { t } from "../../app/language.ts";
import { club } from "./words.ts";

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A table of figures. The first cell of each row heads it. */
export function Grid({
  label,
  columns,
  rows,
}: {
  label: string;
  columns: string[];
  rows: ComponentChildren[][];
}): JSX.Element {
  return (
    <div class="grid" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">
                <span>{column}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([head, ...cells]) => (
            <tr>
              <th scope="row">{head}</th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function SignInFirst(): JSX.Element {
  const { url } = useLocation();
  const back = new URLSearchParams({ then: url.slice(root().pathname.length) });
  return (
    <p>
      {club("signInFirst")} <a href={`sign-in?${back}`}>{t("nav.signIn")}</a>
    </p>
  );
}

/** A rating, with a question mark while it is provisional. */
export function ratingText({ rating, provisional }: { rating: number; provisional: boolean }): string {
  return `${Math.round(rating)}${provisional ? "?" : ""}`;
}
