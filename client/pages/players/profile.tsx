import type { JSX } from "preact";
import type { SeekCriteria } from "../../../shared/protocol/club/pairing.ts";
import { useState } from "preact/hooks";
import { nth } from "../../../shared/core/lists.ts";
import type { Given } from "../../../shared/protocol/operation.ts";
import type { SiteOperations } from "../../../shared/protocol/routes.ts";
import { useGo } from "../../app/address.ts";
import { isolate, language, t } from "../../app/language.ts";
import { playerName, site } from "../../app/site.ts";
import { wordsOf } from "../../kit/loaded.tsx";
import { ensureCookie, loadSite } from "../../net/account.ts";
import { server } from "../../net/api.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Act, Form } from "../../ui/forms.tsx";
import { Page } from "../../ui/frame.tsx";
import { Await, useLoad } from "../../ui/loading.tsx";
import { Name, ReportButton } from "../../ui/people.tsx";
import { Grid, ratingText, Section } from "../club/parts.tsx";
import { club } from "../club/words.ts";
import { entryOf, gameName, listGames } from "../games.ts";
import { MatchList, resultFor, type RowWords } from "../match-lists.tsx";
import { CriteriaFields } from "../pairing/criteria.tsx";
import { RatingGraph } from "../ratings/graph.tsx";

type ProfileData = Given<SiteOperations["profile"]>;

function Challenge({ name, onClose }: { name: string; onClose: () => void }): JSX.Element {
  const go = useGo();
  const games = useLoad(async () => (await listGames()).filter(({ seats }) => seats.min <= 2 && seats.max >= 2), []);
  const [chosen, setChosen] = useState<SeekCriteria | null>(null);
  async function send({ game, clock, rated }: SeekCriteria): Promise<void> {
    const { id } = await server(0).call("challenge", { name, game, clock, rated, addsNonce: true });
    go(`m/${id}`);
  }
  return (
    <Dialog title={club("challenge.who", { who: isolate(name) })} onClose={onClose}>
      <Await load={games}>
        {(listed) => {
          const criteria = chosen ?? {
            game: nth(listed, 0).id,
            seats: 2,
            clock: { kind: "days", days: 3 },
            rated: false,
          };
          return (
            <Form submit={club("challenge.send")} onSubmit={() => send(criteria)}>
              <CriteriaFields games={listed} criteria={criteria} fixedSize onChange={setChosen} />
            </Form>
          );
        }}
      </Await>
    </Dialog>
  );
}

function Dealings({ name }: { name: string }): JSX.Element | null {
  const [challenging, setChallenging] = useState(false);
  const blocked = site.value.you?.blocks.includes(name) ?? false;
  const toggleBlock = (): Promise<void> =>
    ensureCookie()
      .then(() => server().call(blocked ? "unblock" : "block", { name }))
      .then(loadSite);
  if (name === playerName()) return null;
  return (
    <div class="row">
      {playerName() !== null && !blocked && (
        <button type="button" class="primary" onClick={() => setChallenging(true)}>
          {club("challenge")}
        </button>
      )}
      <Act look="plain" label={club(blocked ? "unblock" : "block")} job={toggleBlock} />
      <ReportButton label={club("report")} about={{ name }} />
      {challenging && <Challenge name={name} onClose={() => setChallenging(false)} />}
    </div>
  );
}

/** A graph's key is a game's id, or "game/side". */
function graphTitle(key: string): string {
  const [game = "", side] = key.split("/");
  const entry = entryOf(game);
  return [gameName(game), entry && side && wordsOf(entry)[`side.${side}`]].filter(Boolean).join(" · ");
}

function Results({ results, ratings, graphs, headToHead }: ProfileData): JSX.Element {
  const rows = Object.entries(results).map(([game, { played, won, streak, bestStreak }]) => {
    const rating = ratings[game];
    return [
      gameName(game),
      played,
      won,
      `${streak} / ${bestStreak}`,
      rating ? <a href={`ratings/${game}`}>{ratingText(rating)}</a> : "–",
    ];
  });
  const columns = (
    ...names: ("game" | "played" | "won" | "streak" | "rating" | "player" | "ahead" | "behind")[]
  ): string[] => names.map((name) => club(`column.${name}`));
  return (
    <div class="columns">
      {rows.length > 0 && (
        <Section title={club("profile.results")}>
          <Grid
            label={club("profile.results")}
            columns={columns("game", "played", "won", "streak", "rating")}
            rows={rows}
          />
          {Object.entries(graphs).map(
            ([key, points]) =>
              points.length > 0 && (
                <RatingGraph key={key} title={graphTitle(key)} ratings={points.map(({ rating }) => rating)} />
              ),
          )}
        </Section>
      )}
      {headToHead.length > 0 && (
        <Section title={club("profile.headToHead")}>
          <Grid
            label={club("profile.headToHead")}
            columns={columns("player", "played", "ahead", "behind")}
            rows={headToHead.map(({ name, played, ahead, behind }) => [
              <Name name={name} player />,
              played,
              ahead,
              behind,
            ])}
          />
        </Section>
      )}
    </div>
  );
}

function describe(match: ProfileData["matches"][number]): RowWords {
  const { status, seat, finishedAt, createdAt } = match;
  const date = new Date(finishedAt ?? createdAt).toLocaleDateString(language, { day: "numeric", month: "short" });
  return { tag: `${status === "finished" ? resultFor(match, seat) : t("list.playing")} · ${date}` };
}

export function Profile({ name }: { name: string }): JSX.Element {
  const loaded = useLoad((api) => api.call("profile", { name }), []);
  const more = ({ matches, next }: ProfileData): Promise<void> =>
    loaded.reload(async (api) => {
      const page = await api.call("profile", { name, next: next ?? undefined });
      return { ...page, matches: [...matches, ...page.matches] };
    });
  return (
    <Page title={name}>
      <Await load={loaded}>
        {(profile) => (
          <>
            <h1>
              <bdi>{profile.name}</bdi>
            </h1>
            <Dealings name={profile.name} />
            <Results {...profile} />
            <MatchList
              title={club("profile.matches")}
              empty={club("profile.noMatches")}
              matches={profile.matches}
              describe={describe}
            />
            {profile.next && <Act label={club("more")} job={() => more(profile)} />}
          </>
        )}
      </Await>
    </Page>
  );
}
