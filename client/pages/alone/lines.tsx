import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nth, unique } from "../../../shared/core/lists.ts";
import type { Translate } from "../../../shared/core/translate.ts";
import type { DailyLine, DailyMove } from "../../../shared/protocol/club/daily.ts";
import { loadCatalogue } from "../../app/catalogues.ts";
import { isolate, language, withCatalogue } from "../../app/language.ts";
import { server } from "../../net/api.ts";
import { alone, scoreInWords } from "../../table/alone/words.ts";
import { Await, useLoad } from "../../ui/loading.tsx";
import { Name } from "../../ui/people.tsx";
import { Section } from "../club/parts.tsx";

interface LineProps {
  line: DailyLine;
  /** The line with which the others are compared. */
  first: DailyLine;
  translate: Translate;
}

const inWords = ({ line, translate }: LineProps, { phrase }: DailyMove): string =>
  translate(phrase, (seat) => isolate(line.names[seat] ?? ""));
const boardPath = ({ match }: DailyLine, step: number): string => `m/${match}?step=${step}&view=all`;

function Parting({ line, first }: Omit<LineProps, "translate">): JSX.Element {
  const names = { who: isolate(line.name), first: isolate(first.name) };
  const [move, other] = [line, first].map(({ moves }) => moves[line.partsAt ?? Infinity]);
  if (!move || !other) return <li>{alone(line.partsAt === null ? "lines.never" : "lines.stopped", names)}</li>;
  return (
    <li>
      {alone("lines.parted", { ...names, round: move.round })}{" "}
      <a href={boardPath(line, move.step)}>{alone("lines.see")}</a>
    </li>
  );
}

/** A round that a line shares with the first is not spelled out again. */
function Round({ round, ...props }: LineProps & { round: number }): JSX.Element {
  const { line, first } = props;
  const moves = [...line.moves.entries()].filter(([, move]) => move.round === round);
  const isShared = line !== first && moves.length > 0 && moves.every(([index]) => index < (line.partsAt ?? Infinity));
  if (isShared) return <td class="quiet">{alone("lines.same")}</td>;
  return (
    <td>
      <ol>
        {moves.map(([index, move]) => (
          <li data-parts={index === line.partsAt}>
            {index === line.partsAt && <span class="tag gold">{alone("lines.here")}</span>} {inWords(props, move)}
          </li>
        ))}
      </ol>
    </td>
  );
}

function SideBySide({ lines, translate }: { lines: DailyLine[]; translate: Translate }): JSX.Element {
  const first = nth(lines, 0);
  const rounds = unique(lines.flatMap(({ moves }) => moves.map(({ round }) => round))).sort((a, b) => a - b);
  return (
    <>
      <ul class="partings">
        {lines.slice(1).map((line) => (
          <Parting line={line} first={first} />
        ))}
      </ul>
      <div class="grid lines" role="group" aria-label={alone("lines.table")} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{alone("lines.round")}</th>
              {lines.map((line) => (
                <th scope="col">
                  <Name name={line.name} player={line.player} /> <a href={boardPath(line, 0)}>{scoreInWords(line)}</a>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rounds.map((round) => (
              <tr>
                <th scope="row">{round}</th>
                {lines.map((line) => (
                  <Round round={round} line={line} first={first} translate={translate} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

/** How everybody went about a deal whose day is over, a few at a time, beside the visitor's own line or the best. */
export function Lines({ game, date }: { game: string; date: string }): JSX.Element | null {
  const [page, setPage] = useState<string | undefined>(undefined);
  const loaded = useLoad(async () => {
    const [answer, catalogue] = await Promise.all([
      server().call("dailyLines", { game, date, next: page }),
      loadCatalogue(`shared/games/${game}/messages`, language),
    ]);
    return { ...answer, translate: withCatalogue(catalogue) };
  }, [page]);
  if (loaded.value?.lines.length === 0) return null;
  return (
    <Section title={alone("lines")}>
      <Await load={loaded}>
        {({ lines, next, translate }) => (
          <>
            <SideBySide lines={lines} translate={translate} />
            {(next ?? page) !== undefined && (
              <button type="button" onClick={() => setPage(next ?? undefined)}>
                {alone(next ? "lines.next" : "lines.first")}
              </button>
            )}
          </>
        )}
      </Await>
    </Section>
  );
}
