import { useRef } from "preact/hooks";
import type { JSX } from "preact";
import { ranked } from "../../shared/core/lists.ts";
import type { Seat } from "../../shared/core/play.ts";
import type { Me } from "../../shared/protocol/club/players.ts";
import type { Given } from "../../shared/protocol/operation.ts";
import type { Listing } from "../../shared/protocol/protocol.ts";
import type { SiteOperations } from "../../shared/protocol/routes.ts";
import { useGo } from "../app/address.ts";
import { isolate, t } from "../app/language.ts";
import { playerName, site } from "../app/site.ts";
import { preferences } from "../app/storage.ts";
import { loadSite } from "../net/account.ts";
import { server } from "../net/api.ts";
import { takeSeat } from "../net/seats.ts";
import { ownName } from "../ui/fields.tsx";
import { Act } from "../ui/forms.tsx";
import { useWatch } from "../ui/loading.tsx";
import { Name } from "../ui/people.tsx";
import { gameName } from "./games.ts";
import { isStale, loadOwnMatches, MatchList } from "./match-lists.tsx";
import { answered, wishInWords, type Wish } from "./pairing/wish.tsx";

type HallData = Given<SiteOperations["hall"]>;

const NAMES_SHOWN = 12;
/** So many open tables come before the games. */
const TABLES_FIRST = 6;

export interface Hall extends HallData {
  mine: Listing[];
}

/** Who and what is waiting, kept up to date by the server. */
export function useHall(): Hall | undefined {
  const own = useRef<string | null>(null);
  return useWatch(async (waiting, after) => {
    const hall = await waiting.call("hall", { after });
    // Someone who takes a seat at one of the visitor's open tables changes no `own`.
    const { matches = [], hosting = [] } = site.peek().you ?? {};
    const gathering = [...matches, ...hosting].some(({ status }) => status === "open");
    if (hall.own !== own.current || gathering) await loadSite();
    own.current = hall.own;
    const mine = await loadOwnMatches();
    const others = ({ id }: Listing): boolean => !mine.some((match) => match.id === id);
    const open = ranked(hall.open.filter(others), (match) => Number(!isStale(match)));
    return { ...hall, mine, open, playing: hall.playing.filter(others) };
  }, []).value;
}

function Challenges({ challenges }: Pick<Me, "challenges">): JSX.Element {
  const go = useGo();
  const accept = (match: string, seat: Seat): Promise<void> =>
    takeSeat(match, seat, ownName()).then(() => go(`m/${match}`));
  return (
    <section class="panel" aria-label={t("hall.challenges")}>
      <h2>{t("hall.challenges")}</h2>
      <ul class="rows">
        {challenges.map(({ match, game, seat, from }) => (
          <li key={match}>
            <span>
              <a href={`m/${match}`}>{t("hall.challenge", { who: isolate(from), game: gameName(game) })}</a>
            </span>
            <Act look="primary" label={t("hall.accept")} job={() => accept(match, seat)} />
            <Act
              look="plain"
              label={t("hall.decline")}
              job={() => server().call("decline", { match }).then(loadSite)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Seeks({ seeks }: Pick<Hall, "seeks">): JSX.Element {
  const go = useGo();
  const isOwn = ({ name, game }: Hall["seeks"][number]): boolean =>
    name === playerName() ||
    (name === ownName() &&
      (game in preferences.value.seeks || !!site.value.you?.seeks.some((own) => own.game === game)));
  function answer({ game, seats, clock, rated }: Wish): void {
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
              <small>{wishInWords(seek)}</small>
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
export function Awaiting({ hall: { mine, seeks, open } }: { hall: Hall }): JSX.Element {
  const challenges = site.value.you?.challenges ?? [];
  return (
    <>
      {challenges.length > 0 && <Challenges challenges={challenges} />}
      {mine.length > 0 && <MatchList title={t("list.own")} matches={mine} />}
      {seeks.length > 0 && <Seeks seeks={seeks} />}
      {hasLiveTables(open) && <MatchList title={t("list.open")} matches={open.slice(0, TABLES_FIRST)} />}
    </>
  );
}

const hasLiveTables = (open: Listing[]): boolean => open.some((match) => !isStale(match));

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
      <MatchList title={t("list.live")} empty={t("list.noLive")} matches={playing}>
        <a class="button plain" href="watch">
          {t("list.best")}
        </a>
      </MatchList>
    </div>
  );
}
