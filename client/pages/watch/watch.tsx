import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ranked } from "../../../shared/core/lists.ts";
import type { TableListing } from "../../../shared/protocol/club/home.ts";
import type { Snapshot } from "../../../shared/protocol/protocol.ts";
import { site } from "../../app/site.ts";
import { seatsHeld } from "../../app/storage.ts";
import { anonymousServer, explain, refusedAs, server } from "../../net/api.ts";
import { readAddress } from "../../table/links.ts";
import { loadReviewWords, words } from "../../table/review/words.ts";
import { MatchSession } from "../../table/state/session.ts";
import { Table } from "../../table/table.tsx";
import { AwaitingAir } from "../../table/watching/broadcast.tsx";
import { HomeButton, Page } from "../../ui/frame.tsx";
import { Await, Problem, useLoad, type Loaded } from "../../ui/loading.tsx";
import { loadGame } from "../games.ts";
import "../../styles/table.css";

/** How long a result, or a table that its people have left, stays on show after the last touch. */
const LINGER_MS = 9000;
const CANDIDATES = 6;

const present = ({ seats }: Snapshot): number => seats.filter(({ kind, online }) => kind === "human" && online).length;

/** People at the table count most, then its audience and its stakes. Last comes one whose people are all away. */
function appeal(match: Snapshot): number {
  if (present(match) === 0 && match.seats.some(({ kind }) => kind === "human")) return -1;
  return 10 * present(match) + match.spectators + (match.settings.rated ? 5 : 0) + (match.settings.broadcast ? 20 : 0);
}

/** A site for members shows nothing to a visitor without a cookie. */
const canBeAnonymous = (): boolean => site.peek().access === "open";

/** Nothing for a match that is gone, or that this browser could see only from a seat of its own. */
async function snapshotOf(id: string): Promise<Snapshot[]> {
  try {
    if (canBeAnonymous()) return [await anonymousServer(0).match(id).snapshot()];
    const snapshot = await server(0).match(id).snapshot();
    return snapshot.seat === null && seatsHeld(id).length === 0 ? [snapshot] : [];
  } catch (error) {
    if (refusedAs(error, "not_found", "damaged")) return [];
    throw error;
  }
}

async function bestAmong(matches: TableListing[]): Promise<Snapshot | undefined> {
  const peopled = ranked(matches, ({ seats }) => seats.filter(({ kind }) => kind === "human").length);
  // The newest are asked too, since the fullest tables may all be waiting for days.
  const asked = new Set([...peopled.slice(0, CANDIDATES / 2), ...matches.slice(0, CANDIDATES / 2)]);
  const snapshots = (await Promise.all([...asked].map(({ id }) => snapshotOf(id)))).flat();
  return ranked(
    snapshots.filter(({ status }) => status === "playing"),
    appeal,
  )[0];
}

/** Whether `isDull` has held for a while, in which nobody has used the page. */
function useBored(isDull: boolean): boolean {
  const [bored, setBored] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    let timer: number | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      setBored(false);
      if (isDull)
        timer = window.setTimeout(() => (readAddress(location).position ? wait() : setBored(true)), LINGER_MS);
    };
    for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, wait, { signal: listening.signal });
    wait();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [isDull]);
  return bored;
}

/** While `wanted`, follows the hall, and gives the best match in it. */
function useBest(wanted: boolean): Loaded<{ best?: Snapshot }> {
  return useLoad(
    async (api, after) => {
      if (!wanted) return undefined;
      const { version, playing } = await api.call("hall", { after });
      return { version, best: await bestAmong(playing) };
    },
    [wanted],
    true,
  );
}

/** This page may be on a projector, so it is a spectator's whatever seats the browser holds. */
function Spectate({ id, onMoveOn }: { id: string; onMoveOn: (id: string | null) => void }): JSX.Element | null {
  const session = useMemo(() => new MatchSession(id, undefined, { anonymous: canBeAnonymous() }), []);
  useEffect(() => () => session.close(), []);
  const gameId = session.latest.value?.game;
  const game = useLoad(async () => (gameId === undefined ? undefined : loadGame(gameId)), [gameId]);
  const latest = session.latest.value;
  const isOver = latest?.status === "finished" || session.failure.value !== null;
  const { value } = useBest(useBored(isOver || (latest !== null && appeal(latest) < 0)));
  useEffect(() => {
    if (value && (isOver || (value.best && appeal(value.best) >= 0))) onMoveOn(value.best?.id ?? null);
  }, [value]);
  // On a site for members the cookie is sent, and its player may have taken a seat since the match was chosen.
  const isSeated = latest !== null && latest.seat !== null;
  useEffect(() => void (isSeated && onMoveOn(null)), [isSeated]);
  if (isSeated) return null;
  if (session.failure.value) return <Problem text={explain(session.failure.value)} />;
  if (session.airing.manner.value === "awaited") return <AwaitingAir session={session} />;
  return (
    <Await load={game}>{(loaded) => <Table session={session} game={loaded} arrival={readAddress(location)} />}</Await>
  );
}

export function Watch(): JSX.Element {
  const [id, setId] = useState<string | null>(null);
  const hasWords = useLoad(() => loadReviewWords().then(() => true), []);
  const found = useBest(id === null);
  useEffect(() => found.value?.best && setId(found.value.best.id), [found.value]);
  return (
    <Await load={id !== null || (found.value && !found.value.best) ? hasWords : { error: found.error }}>
      {() =>
        id ? (
          <Spectate key={id} id={id} onMoveOn={setId} />
        ) : (
          <Page title={words("watch.title")}>
            <h1>{words("watch.title")}</h1>
            <p role="status">{words("watch.none")}</p>
            <HomeButton />
          </Page>
        )
      }
    </Await>
  );
}
