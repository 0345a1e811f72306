import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Seat } from "../../shared/core/play.ts";
import { t } from "../app/language.ts";
import { remember } from "../app/storage.ts";
import { explain, server } from "../net/api.ts";
import { MatchSession } from "../table/state/session.ts";
import { Table, type Arrival } from "../table/table.tsx";
import { Page } from "../ui/frame.tsx";
import { Await, Problem, useLoad } from "../ui/loading.tsx";
import { loadGame } from "./games.ts";
import { Lobby } from "./lobby.tsx";
import "../styles/table.css";

/** A link's token is tried before it is kept, so that a false link cannot push out a real seat. */
async function adopt(id: string, token: string): Promise<Seat | undefined> {
  const { seat } = await server().match(id, token).snapshot();
  if (seat !== null) remember(id, (memory) => (memory.tokens[seat] = token));
  return seat ?? undefined;
}

/** Reads the address, and takes a seat's token out of it. Secrets ride after "#", which a browser never sends. */
async function arrive(id: string): Promise<Arrival> {
  const [, kind, seat, code = ""] = /^#(seat|invite)=(\d+)\.(\w+)$/.exec(location.hash) ?? [];
  const step = /^\?step=(\d+)$/.exec(location.search)?.[1];
  const adopted = kind === "seat" ? await adopt(id, code) : undefined;
  if (kind !== "invite") history.replaceState(null, "", location.pathname);
  return {
    seat: adopted,
    invite: kind === "invite" ? { seat: Number(seat), code } : null,
    step: step === undefined ? null : Number(step),
  };
}

function Failure({ error }: { error: unknown }): JSX.Element {
  return (
    <Page>
      <Problem text={explain(error)} />
      <p>
        <a class="button" href="./">
          {t("home.link")}
        </a>
      </p>
    </Page>
  );
}

export function MatchPage({ id }: { id: string }): JSX.Element {
  const arrival = useLoad(() => arrive(id), []);
  useEffect(() => {
    const reload = (): void => location.reload();
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, []);
  if (arrival.error) return <Failure error={arrival.error} />;
  return <Await load={arrival}>{(arrived) => <Match id={id} arrival={arrived} />}</Await>;
}

function Match({ id, arrival }: { id: string; arrival: Arrival }): JSX.Element {
  const session = useMemo(() => new MatchSession(id, arrival.seat), []);
  useEffect(() => () => session.close(), []);
  const snapshot = session.latest.value;
  const game = useLoad(() => (snapshot ? loadGame(snapshot.game) : Promise.resolve(undefined)), [snapshot?.game]);

  if (session.failure.value) return <Failure error={session.failure.value} />;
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
