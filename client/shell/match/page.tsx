import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { explain } from "../api.ts";
import { Page } from "../frame.tsx";
import { t } from "../language.ts";
import { Await, Problem, useLoad } from "../loading.tsx";
import { remember } from "../memory.ts";
import { Link } from "../router.tsx";
import { loadGame } from "../shelf.tsx";
import { Gathering } from "./gathering.tsx";
import { Table, type Arrival } from "./table.tsx";
import { Visit } from "./visit.ts";
import "../../styles/table.css";

/** Reads the address, and takes its secrets out of it. They ride after "#", which a browser never sends. */
function arrive(id: string): Arrival {
  const [, kind, seat, code = ""] = /^#(seat|invite)=(\d+)\.(\w+)$/.exec(location.hash) ?? [];
  const step = /^\?step=(\d+)$/.exec(location.search)?.[1];
  if (kind === "seat") remember(id, (memory) => (memory.tokens[Number(seat)] = code));
  if (kind !== "invite") history.replaceState(null, "", location.pathname);
  return {
    invite: kind === "invite" ? { seat: Number(seat), code } : null,
    step: step === undefined ? null : Number(step),
  };
}

export function MatchPage({ id }: { id: string }): JSX.Element {
  const arrival = useMemo(() => arrive(id), []);
  const visit = useMemo(() => new Visit(id), []);
  useEffect(() => () => visit.close(), []);
  const snapshot = visit.latest.value;
  const game = useLoad(() => (snapshot ? loadGame(snapshot.game) : Promise.resolve(undefined)), [snapshot?.game]);

  if (visit.failure.value) {
    return (
      <Page>
        <Problem text={explain(visit.failure.value)} />
        <p>
          <Link class="button" to="./">
            {t("home.link")}
          </Link>
        </p>
      </Page>
    );
  }
  return (
    <Await load={game}>
      {(loaded) =>
        snapshot?.status === "open" ? (
          <Gathering visit={visit} game={loaded} />
        ) : (
          <Table visit={visit} game={loaded} arrival={arrival} />
        )
      }
    </Await>
  );
}
