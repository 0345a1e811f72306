import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import type { DailyDay } from "../../../shared/protocol/club/daily.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { idIn } from "../../app/address.ts";
import { server } from "../../net/api.ts";
import { DailyResult } from "../../table/alone/daily.tsx";
import { Go } from "../../table/alone/go.tsx";
import { DAY_MS, playDaily } from "../../table/alone/start.ts";
import { alone, dayInWords, scoreInWords } from "../../table/alone/words.ts";
import { Act } from "../../ui/forms.tsx";
import { Page } from "../../ui/frame.tsx";
import { Await, useLoad } from "../../ui/loading.tsx";
import { Name } from "../../ui/people.tsx";
import { Grid, Section } from "../club/parts.tsx";
import { gameName, noSuchGame } from "../games.ts";
import { Lines } from "./lines.tsx";

interface DealProps {
  game: string;
  date: string;
  today: string;
  sealed: boolean;
  own: DailyDay["games"][number];
}

const dayAfter = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

function Standings({ game, date, today }: DealProps): JSX.Element {
  const loaded = useLoad((api) => api.call("dailyStandings", { game, date }), []);
  const { players = [], next } = loaded.value ?? {};
  const more = (): Promise<void> =>
    loaded.reload(async (api) => {
      const page = await api.call("dailyStandings", { game, date, next: next ?? undefined });
      return { ...page, players: [...players, ...page.players] };
    });
  const rows = players.map((each) => [
    <>
      {each.won && each.place !== null && `${each.place}.`} <Name name={each.name} player={each.player} />{" "}
      {each.you && <span class="tag gold">{alone("daily.you")}</span>}
    </>,
    each.place === null ? `${scoreInWords(each)} · ${alone("daily.late")}` : scoreInWords(each),
  ]);
  return (
    <Section title={alone("daily.standings")}>
      <Await load={loaded}>
        {() =>
          rows.length === 0 ? (
            <p>{alone(date === today ? "daily.nobodyYet" : "daily.nobody")}</p>
          ) : (
            <Grid
              label={alone("daily.standings")}
              columns={[alone("daily.player"), alone("daily.result")]}
              rows={rows}
            />
          )
        }
      </Await>
      {next && <Act label={alone("more")} job={more} />}
    </Section>
  );
}

function Ways({ game, date, today, own }: DealProps): JSX.Element {
  const day = (days: number, label: string): JSX.Element => (
    <a class="button plain" href={`daily/${game}?date=${dayAfter(date, days)}`}>
      {label}
    </a>
  );
  return (
    <div class="row">
      {own.match !== null && (
        <a class={own.score ? "button" : "button primary"} href={`m/${own.match}`}>
          {alone(own.score ? "daily.ownMatch" : "daily.continue")}
        </a>
      )}
      {date === today && !own.played && (
        <Go label={alone("daily.playToday")} look="primary" to={() => playDaily(game)} />
      )}
      {date < today && <Go label={alone("daily.forFun")} to={() => playDaily(game, date)} />}
      {date > dayAfter(today, -LIMITS.dailyDays) && day(-1, alone("daily.earlier"))}
      {date < today && day(1, alone("daily.later"))}
      <a class="button plain" href="daily">
        {alone("daily.more")}
      </a>
    </div>
  );
}

async function loadDeal(game: string, asked: string | undefined): Promise<DealProps> {
  const today = await server().call("daily", {});
  const { date, games, sealed } =
    asked === undefined || asked === today.date ? today : await server().call("daily", { date: asked });
  const own = games.find((each) => each.game === game);
  if (!own) throw noSuchGame();
  return { game, date, today: today.date, sealed, own };
}

/** One game's deal of one day. */
export function Deal({ game: word }: { game: string }): JSX.Element {
  const game = idIn(word);
  const asked = /^[\d-]{10}/.exec(useLocation().query.date ?? "")?.[0];
  const loaded = useLoad(() => loadDeal(game, asked), [asked]);
  return (
    <Page title={`${alone("daily")} · ${gameName(game)}`}>
      <Await load={loaded}>
        {(deal) => (
          <div class="deal" key={deal.date}>
            <div class="alone">
              <h1>{alone("daily.of", { game: gameName(game), day: dayInWords(deal.date) })}</h1>
              {deal.date === deal.today && !deal.own.played && <p>{alone("daily.lead")}</p>}
              <Ways {...deal} />
              {deal.own.score && <DailyResult game={game} name={gameName(game)} date={deal.date} />}
              <Standings {...deal} />
              {deal.sealed && deal.date < deal.today && <p class="quiet">{alone("daily.grace")}</p>}
            </div>
            {!deal.sealed && <Lines game={game} date={deal.date} />}
          </div>
        )}
      </Await>
    </Page>
  );
}
