import type { JSX } from "preact";
import type { SeekCriteria } from "../../../shared/protocol/club/pairing.ts";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../../shared/core/play.ts";
import { isByDays } from "../../../shared/protocol/clocks.ts";
import { root, useGo } from "../../app/address.ts";
import { t } from "../../app/language.ts";
import { site } from "../../app/site.ts";
import { holdSeat, prefer, preferences, type Preferences } from "../../app/storage.ts";
import { ensureCookie, loadSite } from "../../net/account.ts";
import { refusedAs, server } from "../../net/api.ts";
import { NameField, ownName } from "../../ui/fields.tsx";
import { Act } from "../../ui/forms.tsx";
import { Page } from "../../ui/frame.tsx";
import { Await, Problem, useJob, useLoad } from "../../ui/loading.tsx";
import { NotifyToggle } from "../../ui/notify.tsx";
import { club } from "../club/words.ts";
import { gameName, listGames, noSuchGame, type ListedGame } from "../games.ts";
import { answered, CriteriaFields, criteriaInWords } from "./criteria.tsx";

const BOTS_AFTER_MS = 20_000;
const WAIT_SECONDS = 20;

interface Found {
  match: string | null;
  seat?: Seat;
  token?: string;
}

function keepSeek(game: string, seek: Preferences["seeks"][string]): void {
  const { [game]: _old, ...others } = preferences.peek().seeks;
  prefer({ seeks: seek ? { ...others, [game]: seek } : others });
}

/** A search by days that is still going on. The server knows of it, unless the visitor has no cookie. */
function standingSeek(game: string): Preferences["seeks"][string] {
  const { you } = site.peek();
  return you ? you.seeks.find((seek) => seek.game === game && isByDays(seek.clock)) : preferences.peek().seeks[game];
}

function Waiting({ id, criteria, onEnd }: { id: string; criteria: SeekCriteria; onEnd: () => void }): JSX.Element {
  const go = useGo();
  const [patient, setPatient] = useState(true);
  const settled = useRef(false);
  function sitDown({ match, seat, token }: Found): void {
    if (match === null || settled.current) return;
    settled.current = true;
    keepSeek(criteria.game, undefined);
    if (seat !== undefined) holdSeat(match, seat, token);
    go(`m/${match}`);
  }
  // Each answer starts the next wait, whatever it says.
  const sought = useLoad(
    async (waiting) => {
      const found = await waiting.call("sought", { id, wait: WAIT_SECONDS });
      if (found.match === null) return { ...found, version: "" };
      // A search that this browser kept may have found its match, and that ended, long ago.
      const [match] = (await server().matches({ ids: found.match })).matches;
      return { ...found, match: match && match.status !== "finished" ? found.match : null, isOver: true };
    },
    [id],
    "always",
  );
  useEffect(() => sought.value && sitDown(sought.value), [sought.value]);
  useEffect(() => {
    const timer = setTimeout(() => setPatient(false), BOTS_AFTER_MS);
    // `keepalive` lets the request outlive the page.
    const leave = (): void => {
      if (settled.current || isByDays(criteria.clock)) return;
      fetch(new URL(`api/seeks/${id}`, root()), { method: "DELETE", keepalive: true }).catch(() => undefined);
    };
    addEventListener("pagehide", leave);
    return () => {
      clearTimeout(timer);
      removeEventListener("pagehide", leave);
      leave();
    };
  }, [id]);
  async function stop(): Promise<void> {
    if (!ended) await server().call("withdrawSeek", { id });
    settled.current = true;
    keepSeek(criteria.game, undefined);
    onEnd();
  }
  const ended = refusedAs(sought.error, "not_found") || (sought.value?.match === null && "isOver" in sought.value);
  useEffect(() => void (ended && keepSeek(criteria.game, undefined)), [ended]);
  return (
    <>
      <p class="facts">{criteriaInWords(criteria)}</p>
      <p role="status">{club(ended ? "seek.ended" : isByDays(criteria.clock) ? "seek.byDays" : "seek.live")}</p>
      {isByDays(criteria.clock) && <NotifyToggle />}
      {!patient && !ended && (
        <Act look="primary" label={club("seek.bots")} job={() => server().call("fillSeek", { id }).then(sitDown)} />
      )}
      <Act label={club(ended ? "seek.again" : "seek.stop")} job={stop} />
    </>
  );
}

function Seeker({ game }: { game: ListedGame }): JSX.Element {
  const kept = answered.peek() ? undefined : standingSeek(game.id);
  const [criteria, setCriteria] = useState<SeekCriteria>(
    answered.peek() ?? {
      game: game.id,
      seats: Math.max(2, game.seats.min),
      clock: { kind: "live", seconds: 120 },
      rated: false,
      ...kept,
    },
  );
  const [seekId, setSeekId] = useState(kept?.id ?? null);
  const { busy, problem, run } = useJob();
  const start = (): void =>
    run(async () => {
      await ensureCookie();
      const { id } = await server(0).call("seek", { ...criteria, name: ownName(), addsNonce: true });
      // Only the server can tell whether the browser has kept its cookie.
      if (isByDays(criteria.clock)) await loadSite();
      if (isByDays(criteria.clock) && !site.peek().you) keepSeek(game.id, { ...criteria, id });
      setSeekId(id);
    });
  useEffect(() => {
    if (answered.peek()) start();
    answered.value = null;
  }, []);
  if (seekId !== null) return <Waiting id={seekId} criteria={criteria} onEnd={() => setSeekId(null)} />;
  return (
    <>
      <NameField />
      <CriteriaFields games={[game]} criteria={criteria} onChange={setCriteria} />
      <Problem text={problem} />
      <button type="button" class="primary" disabled={busy} onClick={start}>
        {t("seek.find")}
      </button>
    </>
  );
}

export function Seek({ id }: { id: string }): JSX.Element {
  const game = useLoad(async () => {
    const [games] = await Promise.all([listGames(), loadSite()]);
    return games.find((each) => each.id === id && each.seats.max > 1) ?? Promise.reject(noSuchGame());
  }, []);
  return (
    <Page title={gameName(id)}>
      <div class="panel narrow">
        <h1>{gameName(id)}</h1>
        <Await load={game}>{(listed) => <Seeker game={listed} />}</Await>
      </div>
    </Page>
  );
}
