import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { idIn, outsideLink } from "../../app/address.ts";
import { t } from "../../app/language.ts";
import { site } from "../../app/site.ts";
import { preferences } from "../../app/storage.ts";
import type { LoadedGame } from "../../kit/loaded.tsx";
import { explain } from "../../net/api.ts";
import { readAddress } from "../../table/links.ts";
import { BoardView, Flashes, TextView } from "../../table/play/board-view.tsx";
import { Announcer, LastLine } from "../../table/play/log.tsx";
import { Messages } from "../../table/play/messages.tsx";
import { StagedMoment } from "../../table/play/staged.tsx";
import { ReplayBar } from "../../table/replay/replay-bar.tsx";
import { winnersIn } from "../../table/replay/verdict.ts";
import { loadReviewWords, words } from "../../table/review/words.ts";
import { MatchSession } from "../../table/state/session.ts";
import { openTable, TableContext, useTable } from "../../table/state/table-state.ts";
import { SeatMark } from "../../ui/controls.tsx";
import { Await, Problem, useLoad } from "../../ui/loading.tsx";
import { loadGame } from "../games.ts";
import "../../styles/table.css";
import "./embed.css";

function Caption(): JSX.Element {
  const { session, playback, look, nameOf } = useTable();
  const { live } = playback.shown.value;
  const winners = live?.outcome && winnersIn(live);
  return (
    <footer>
      {session.snapshot.seats.map((_, seat) => (
        <span>
          <SeatMark look={look(seat)} /> {nameOf(seat)}
        </span>
      ))}
      {winners && (
        <strong>
          {winners.length > 0
            ? words("embed.won", { who: winners.map((seat) => nameOf(seat)), count: winners.length })
            : t("end.nobody")}
        </strong>
      )}
      <a href={outsideLink(`m/${session.id}`)} target="_blank" rel="noopener">
        {words("embed.open", { site: site.value.name })}
      </a>
    </footer>
  );
}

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
        <Caption />
        <Announcer />
      </div>
    </TableContext.Provider>
  );
}

/** The one page that another site may frame. It uses no seat and no cookie, and leads nowhere within its frame. */
export function Embed({ id }: { id: string }): JSX.Element {
  const session = useMemo(() => new MatchSession(idIn(id), undefined, { anonymous: true }), []);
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
        ) : (
          <BoardAlone session={session} game={loaded} />
        )
      }
    </Await>
  );
}
