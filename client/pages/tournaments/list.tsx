import type { JSX } from "preact";
import { useGo } from "../../app/address.ts";
import { t } from "../../app/language.ts";
import { playerName } from "../../app/site.ts";
import { server } from "../../net/api.ts";
import { Page } from "../../ui/frame.tsx";
import { Await, useLoad } from "../../ui/loading.tsx";
import { when } from "../../ui/times.ts";
import { Section, SignInFirst } from "../club/parts.tsx";
import { club } from "../club/words.ts";
import { entryOf, gameName, listGames, type ListedGame } from "../games.ts";
import { TournamentForm } from "./form.tsx";

function Organise({ games }: { games: ListedGame[] }): JSX.Element {
  const go = useGo();
  return (
    <TournamentForm
      games={games}
      onSubmit={async (settings) => go(`t/${(await server(0).call("organise", settings)).id}`)}
    />
  );
}

export function Tournaments(): JSX.Element {
  const list = useLoad((api, after) => api.call("tournaments", { after }), [], true);
  const games = useLoad(async () => (await listGames()).filter(({ entry }) => entry.rated), []);
  return (
    <Page title={t("nav.tournaments")}>
      <h1>{t("nav.tournaments")}</h1>
      <div class="split">
        <Await load={list}>
          {({ tournaments }) => (
            <div class="match-list">
              {tournaments.length === 0 && <p class="quiet">{club("tournaments.none")}</p>}
              <ul>
                {tournaments.map(({ id, title, game, format, status, cancelled, startAt }) => (
                  <li key={id}>
                    <a href={`t/${id}`}>
                      <img src={entryOf(game)?.cover} alt="" />
                      <span>
                        <strong>
                          <bdi>{title}</bdi>
                        </strong>
                        <span class="quiet">
                          {startAt ? when(startAt) : `${gameName(game)} · ${club(`format.${format}`)}`}
                        </span>
                      </span>
                      <span class="tag">{club(`status.${cancelled ? "cancelled" : status}`)}</span>
                    </a>
                  </li>
                ))}
              </ul>
            </div>
          )}
        </Await>
        <Section title={club("organise")}>
          {playerName() === null ? (
            <SignInFirst />
          ) : (
            <Await load={games}>{(listed) => listed.length > 0 && <Organise games={listed} />}</Await>
          )}
        </Section>
      </div>
    </Page>
  );
}
