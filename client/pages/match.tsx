import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Seat } from "../../shared/core/play.ts";
import { idIn } from "../app/address.ts";
import { playerName } from "../app/site.ts";
import { remember } from "../app/storage.ts";
import { setQuery } from "../app/tab.ts";
import { explain, refusedAs, server } from "../net/api.ts";
import { loadAloneWords } from "../table/alone/words.ts";
import { readAddress, type Arrival } from "../table/links.ts";
import { loadReviewWords } from "../table/review/words.ts";
import { MatchSession } from "../table/state/session.ts";
import { Table } from "../table/table.tsx";
import { AwaitingAir } from "../table/watching/broadcast.tsx";
import { HomeButton, Page } from "../ui/frame.tsx";
import { Await, Problem, useLoad } from "../ui/loading.tsx";
import { loadGame } from "./games.ts";
import { Lobby } from "./lobby.tsx";
import { ChallengeFate } from "./pairing/challenge.tsx";
import "../styles/table.css";

/** A link's token is tried before it is kept, so that a false link cannot push out a real seat. */
async function adopt(id: string, token: string): Promise<Seat | undefined> {
  const { seat } = await server().match(id, token).snapshot();
  if (seat !== null) remember(id, (memory) => (memory.tokens[seat] = token));
  return seat ?? undefined;
}

type Arrived = Arrival & { seat: Seat | undefined };

/** Reads the address, and takes a seat's token out of it. */
async function arrive(id: string): Promise<Arrived> {
  const arrival = readAddress(location);
  const seat = arrival.token === null ? undefined : await adopt(id, arrival.token);
  const { invitation } = arrival;
  if (invitation !== null) remember(id, (memory) => (memory.invitation = invitation));
  if ((arrival.token ?? invitation) !== null) setQuery({});
  return { ...arrival, seat };
}

function Failure({ id, error }: { id: string; error?: unknown }): JSX.Element {
  const mayBeAChallenge = refusedAs(error, "not_found") && playerName() !== null;
  return (
    <Page>
      {mayBeAChallenge ? (
        <ChallengeFate id={id} error={error} />
      ) : (
        error !== undefined && <Problem text={explain(error)} />
      )}
      <HomeButton />
    </Page>
  );
}

export function MatchPage({ id: word }: { id: string }): JSX.Element {
  const id = idIn(word);
  const arrival = useLoad(async () => (await Promise.all([arrive(id), loadReviewWords(), loadAloneWords()]))[0], []);
  useEffect(() => {
    // PixiJS starts up while the socket connects. If it cannot, the board says so when its turn comes.
    import("../board/stage.ts").catch(() => undefined);
    const reload = (): void => location.reload();
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, []);
  // Nothing of the table stays on the screen of a player who has been signed out.
  const cameSignedIn = useMemo(() => playerName() !== null, []);
  if (cameSignedIn && playerName() === null) return <Failure id={id} />;
  if (arrival.error) return <Failure id={id} error={arrival.error} />;
  return <Await load={arrival}>{(arrived) => <Match id={id} arrival={arrived} />}</Await>;
}

function Match({ id, arrival }: { id: string; arrival: Arrived }): JSX.Element {
  const session = useMemo(() => new MatchSession(id, arrival.seat, { live: arrival.invite !== null }), []);
  useEffect(() => () => session.close(), []);
  const snapshot = session.latest.value;
  const game = useLoad(() => (snapshot ? loadGame(snapshot.game) : Promise.resolve(undefined)), [snapshot?.game]);

  if (session.failure.value) return <Failure id={id} error={session.failure.value} />;
  if (session.airing.manner.value === "awaited")
    return (
      <Page>
        <AwaitingAir session={session} />
      </Page>
    );
  return (
    <Await load={game}>
      {(loaded) =>
        snapshot?.status === "open" ? (
          <Lobby session={session} game={loaded} />
        ) : (
          <Table session={session} game={loaded} arrival={arrival} />
        )
      }
    </Await>
  );
}
