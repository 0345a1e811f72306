import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { idIn } from "../../app/address.ts";
import { preferences } from "../../app/storage.ts";
import type { LoadedGame } from "../../kit/loaded.tsx";
import { explain } from "../../net/api.ts";
import { readAddress } from "../../table/links.ts";
import { BoardView, Flashes, TextView } from "../../table/play/board-view.tsx";
import { Announcer, LastLine } from "../../table/play/log.tsx";
import { Messages } from "../../table/play/messages.tsx";
import { StagedMoment } from "../../table/play/staged.tsx";
import { ReplayBar } from "../../table/replay/replay-bar.tsx";
import { loadReviewWords, words } from "../../table/review/words.ts";
import { MatchSession } from "../../table/state/session.ts";
import { openTable, TableContext } from "../../table/state/table-state.ts";
import { AwaitingAir } from "../../table/watching/broadcast.tsx";
import { Await, Problem, useLoad } from "../../ui/loading.tsx";
import { loadGame } from "../games.ts";
import { Scoreboard } from "./scoreboard.tsx";
import "../../styles/table.css";
import "./embed.css";

/** A match that is over when the page opens is a replay. One that ends meanwhile stays on its result. */
function BoardAlone({ session, game }: { session: MatchSession; game: LoadedGame }): JSX.Element {
  const table = useMemo(() => {
    const opened = openTable(session, game);
    if (session.snapshot.status === "finished") opened.timeline.lookBack(readAddress(location).position?.step ?? 0);
    return opened;
  }, []);
  useEffect(() => table.close, []);
  const [noWebGl, setNoWebGl] = useState(false);
  const replaying = table.timeline.replay.value;
  return (
    <TableContext.Provider value={table}>
      <div class={`table embed game-${game.entry.id}`}>
        <main class="board-area">
          {noWebGl || preferences.value.textView ? <TextView /> : <BoardView onFailure={() => setNoWebGl(true)} />}
          <StagedMoment />
          <Flashes />
          <Messages />
        </main>
        {replaying ? <ReplayBar {...replaying} bare /> : <LastLine />}
        <Scoreboard />
        <Announcer />
      </div>
    </TableContext.Provider>
  );
}

/** The one page that another site may frame. It uses no seat and no cookie, and leads nowhere within its frame. */
export function Embed({ id }: { id: string }): JSX.Element {
  const query = new URLSearchParams(location.search);
  const session = useMemo(
    () => new MatchSession(idIn(id), undefined, { anonymous: true, live: query.has("live") }),
    [],
  );
  useEffect(() => void document.documentElement.classList.toggle("transparent", query.has("transparent")), []);
  useEffect(() => () => session.close(), []);
  const snapshot = session.latest.value;
  const game = useLoad(async () => {
    await loadReviewWords();
    return snapshot && loadGame(snapshot.game);
  }, [snapshot?.game]);
  if (session.failure.value) return <Problem text={explain(session.failure.value)} />;
  return (
    <Await load={game}>
      {(loaded) =>
        snapshot?.status === "open" ? (
          <p class="loading">{words("embed.waiting")}</p>
        ) : session.airing.manner.value === "awaited" ? (
          <AwaitingAir session={session} bare />
        ) : (
          <BoardAlone session={session} game={loaded} />
        )
      }
    </Await>
  );
}
