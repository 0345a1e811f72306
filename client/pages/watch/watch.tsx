import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { ranked } from "../../../shared/core/lists.ts";
import type { Snapshot } from "../../../shared/protocol/protocol.ts";
import { site } from "../../app/site.ts";
import { seatsHeld } from "../../app/storage.ts";
import { anonymousServer, explain, refusedAs, server } from "../../net/api.ts";
import { readAddress } from "../../table/links.ts";
import { loadReviewWords, words } from "../../table/review/words.ts";
import { MatchSession } from "../../table/state/session.ts";
import { Table } from "../../table/table.tsx";
import { HomeButton, Page } from "../../ui/frame.tsx";
import { Await, Problem, useLoad } from "../../ui/loading.tsx";
import { loadGame } from "../games.ts";
import "../../styles/table.css";

/** Also about how long a result stays on show. */
const LOOK_MS = 5000;
const CANDIDATES = 6;

const present = ({ seats }: Snapshot): number => seats.filter(({ kind, online }) => kind === "human" && online).length;

/** People at the table count most, then its audience and its stakes. Last comes one whose people are all away. */
function appeal(match: Snapshot): number {
  if (present(match) === 0 && match.seats.some(({ kind }) => kind === "human")) return -1;
  return 10 * present(match) + match.spectators + (match.settings.rated ? 5 : 0);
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

async function bestLive(): Promise<Snapshot | undefined> {
  const { matches } = await server(0).matches({ status: "playing" });
  const peopled = ranked(matches, ({ seats }) => seats.filter(({ kind }) => kind === "human").length);
  // The newest are asked too, since the fullest tables may all be waiting for days.
  const asked = new Set([...peopled.slice(0, CANDIDATES / 2), ...matches.slice(0, CANDIDATES / 2)]);
  const snapshots = (await Promise.all([...asked].map(({ id }) => snapshotOf(id)))).flat();
  return ranked(
    snapshots.filter(({ status }) => status === "playing"),
    appeal,
  )[0];
}

/** A match keeps the page until one look after its end, unless its people leave and another is livelier. */
async function nextAfter(shown: Snapshot | undefined): Promise<Snapshot | undefined> {
  const [now] = shown ? await snapshotOf(shown.id) : [];
  const lookingBack = readAddress(location).position !== null;
  if (now && (lookingBack || (now.status === "playing" ? appeal(now) >= 0 : shown?.status === "playing"))) return now;
  const best = await bestLive();
  return now?.status === "playing" && (!best || appeal(best) < 0) ? now : best;
}

/** This page may be on a projector, so it is a spectator's whatever seats the browser holds. */
function Spectate({ id }: { id: string }): JSX.Element {
  const session = useMemo(() => new MatchSession(id, undefined, { anonymous: canBeAnonymous() }), []);
  useEffect(() => () => session.close(), []);
  const gameId = session.latest.value?.game;
  const game = useLoad(async () => (gameId === undefined ? undefined : loadGame(gameId)), [gameId]);
  if (session.failure.value) return <Problem text={explain(session.failure.value)} />;
  return (
    <Await load={game}>{(loaded) => <Table session={session} game={loaded} arrival={readAddress(location)} />}</Await>
  );
}

export function Watch(): JSX.Element {
  const shown = useRef<Snapshot | undefined>(undefined);
  const look = async (): Promise<{ id?: string }> => {
    await loadReviewWords();
    shown.current = await nextAfter(shown.current);
    return { id: shown.current?.id };
  };
  return (
    <Await load={useLoad(look, [], LOOK_MS)}>
      {({ id }) =>
        id ? (
          <Spectate key={id} id={id} />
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
