import type { JSX } from "preact";
import type { DailyInfo } from "../../../shared/protocol/protocol.ts";
import { outsideLink } from "../../app/address.ts";
import { site } from "../../app/site.ts";
import { wordsOf } from "../../kit/loaded.tsx";
import { server } from "../../net/api.ts";
import { useLoad } from "../../ui/loading.tsx";
import { CopyLink } from "../../ui/share.tsx";
import { t } from "../../app/language.ts";
import { useTable } from "../state/table-state.ts";
import { alone, dayInWords, scoreInWords } from "./words.ts";

/** The visitor's result, place and streak, as lines that tell nothing of the deal. Null until their try has ended. */
async function resultLines(game: string, name: string, date: string): Promise<string[] | null> {
  const [{ games, streak }, { place, total }] = await Promise.all([
    server().call("daily", { date }),
    server().call("dailyStandings", { game, date }),
  ]);
  const score = games.find((each) => each.game === game)?.score;
  if (!score) return null;
  const facts = [
    score.won && place !== null && alone("daily.place", { place, total }),
    place === null && alone("daily.late"),
    streak > 0 && alone("daily.streak", { count: streak }),
  ];
  return [
    alone("daily.shareHead", { site: site.peek().name, date: dayInWords(date) }),
    `${name}: ${scoreInWords(score)}`,
    facts.filter(Boolean).join(" · "),
    outsideLink(`daily/${game}`),
  ].filter(Boolean);
}

/** What the visitor made of a deal, to read and to paste into a chat. */
export function DailyResult({ game, name, date }: { game: string; name: string; date: string }): JSX.Element | null {
  const lines = useLoad(() => resultLines(game, name, date), [game, date]).value;
  if (!lines) return null;
  return (
    <figure class="daily-result">
      <blockquote>
        {lines.map((line) => (
          <p>{line}</p>
        ))}
      </blockquote>
      <figcaption>
        <CopyLink url={lines.join("\n")} label={t("share.copyText")} />
        <span class="quiet">{alone("daily.shareLabel")}</span>
      </figcaption>
    </figure>
  );
}

/** A daily deal's part of the end screen. */
export function DailyEnd({ daily: { date, counts } }: { daily: DailyInfo }): JSX.Element {
  const { session, game } = useTable();
  const { id } = game.entry;
  return (
    <>
      {!counts && <p class="quiet">{alone("daily.wasForFun", { day: dayInWords(date) })}</p>}
      {counts && session.snapshot.seat !== null && (
        <DailyResult game={id} name={wordsOf(game.entry).name ?? id} date={date} />
      )}
      <div class="row finale-next">
        <a class="button primary" href={`daily/${id}?date=${date}`}>
          {alone("daily.standings")}
        </a>
        <a class="button" href="daily">
          {alone("daily.more")}
        </a>
      </div>
    </>
  );
}
