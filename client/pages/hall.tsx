import type { JSX } from "preact";
import { ranked } from "../../shared/core/lists.ts";
import type { TableListing } from "../../shared/protocol/club/home.ts";
import type { SeekCriteria } from "../../shared/protocol/club/pairing.ts";
import type { Given } from "../../shared/protocol/operation.ts";
import type { SiteOperations } from "../../shared/protocol/routes.ts";
import { useGo } from "../app/address.ts";
import { t } from "../app/language.ts";
import { playerName, site } from "../app/site.ts";
import { preferences } from "../app/storage.ts";
import { explain, refusedAs } from "../net/api.ts";
import { ownName } from "../ui/fields.tsx";
import { Problem, useLoad } from "../ui/loading.tsx";
import { Name } from "../ui/people.tsx";
import { gameName } from "./games.ts";
import { isStale, MatchList } from "./match-lists.tsx";
import { OwnMatches, useOwnMatches, type OwnMatch } from "./own-matches.tsx";
import { answered, criteriaInWords } from "./pairing/criteria.tsx";
import { Challenges, Pending } from "./pending.tsx";

const NAMES_SHOWN = 12;
/** So many open tables come before the games. */
const TABLES_FIRST = 6;

export interface Hall extends Omit<Given<SiteOperations["hall"]>, "version"> {
  mine: OwnMatch[];
  /** Whether the server has answered yet, and why not. */
  loaded: boolean;
  error: unknown;
}

/** Who and what is waiting, kept up to date by the server. It leaves out what the visitor could not join. */
export function useHall(): Hall {
  const { value, error } = useLoad((server, after) => server.call("hall", { after }), [playerName()], true);
  const mine = useOwnMatches();
  const { here = [], seeks = [], open = [], playing = [] } = value ?? {};
  const { blocks = [], seeks: ownSeeks = [] } = site.value.you ?? {};
  const isOthers = ({ id }: TableListing): boolean => !mine.some((match) => match.id === id);
  const isWelcome = ({ seats }: TableListing): boolean =>
    !seats.some(({ name, player }) => player && blocks.includes(name ?? ""));
  const isOwnSeek = ({ name, game }: Hall["seeks"][number]): boolean =>
    name === (playerName() ?? ownName()) && ownSeeks.some((own) => own.game === game);
  return {
    ...{ here, mine, error, loaded: value !== undefined },
    seeks: seeks.filter((seek) => !blocks.includes(seek.name) && !isOwnSeek(seek)),
    open: ranked(open.filter(isOthers).filter(isWelcome), (match) => Number(!isStale(match))),
    playing: playing.filter(isOthers),
  };
}

function Seeks({ seeks }: Pick<Hall, "seeks">): JSX.Element {
  const go = useGo();
  // The server cannot tell a visitor with no cookie which is theirs.
  const isOwn = ({ name, game }: Hall["seeks"][number]): boolean =>
    name === ownName() && game in preferences.value.seeks;
  function answer({ game, seats, clock, rated }: SeekCriteria): void {
    if (rated && playerName() === null) return go("sign-in");
    answered.value = { game, seats, clock, rated };
    go(`g/${game}/opponents`);
  }
  return (
    <section class="panel" aria-label={t("hall.seeks")}>
      <h2>{t("hall.seeks")}</h2>
      <ul class="rows">
        {seeks.slice(0, NAMES_SHOWN).map((seek) => (
          <li>
            <span>
              <strong>
                <bdi>{seek.name}</bdi>
              </strong>{" "}
              · {gameName(seek.game)}
              <small>{criteriaInWords(seek)}</small>
            </span>
            {isOwn(seek) ? (
              <a class="button" href={`g/${seek.game}/opponents`}>
                {t("hall.yours")}
              </a>
            ) : (
              <button type="button" class="primary" onClick={() => answer(seek)}>
                {t("hall.join")}
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What waits for this visitor, or for anyone, and so comes before the games. */
export function Awaiting({ hall: { mine, seeks, open, error } }: { hall: Hall }): JSX.Element {
  const { you } = site.value;
  const matches = mine.filter(({ id }) => !you?.challengesSent.some(({ match }) => match === id));
  return (
    <>
      {refusedAs(error, "forbidden") && <Problem text={explain(error)} />}
      {you && <Challenges challenges={you.challenges} />}
      {matches.length > 0 && <OwnMatches matches={matches} />}
      {you && <Pending you={you} />}
      {seeks.length > 0 && <Seeks seeks={seeks} />}
      {hasLiveTables(open) && <MatchList title={t("list.open")} matches={open.slice(0, TABLES_FIRST)} />}
    </>
  );
}

const hasLiveTables = (open: TableListing[]): boolean => open.some((match) => !isStale(match));

export function Elsewhere({ hall: { open, playing, here } }: { hall: Hall }): JSX.Element {
  const rest = hasLiveTables(open) ? open.slice(TABLES_FIRST) : open;
  return (
    <div class="lists">
      {here.length > 0 && (
        <section aria-label={t("hall.here")}>
          <h2>{t("hall.here")}</h2>
          <p class="row">
            {here.slice(0, NAMES_SHOWN).map((name) => (
              <Name key={name} name={name} player />
            ))}
            {here.length > NAMES_SHOWN && t("recap.more", { count: here.length - NAMES_SHOWN })}
          </p>
        </section>
      )}
      {(rest.length > 0 || open.length === 0) && (
        <MatchList
          title={t(hasLiveTables(open) ? "list.moreOpen" : "list.open")}
          empty={t("list.noOpen")}
          matches={rest}
        />
      )}
      {playing.length > 0 && (
        <MatchList title={t("list.live")} matches={playing}>
          <a class="button plain" href="watch">
            {t("list.best")}
          </a>
        </MatchList>
      )}
    </div>
  );
}
