import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PuzzleInfo } from "../../../shared/protocol/protocol.ts";
import { outsideLink, useGo } from "../../app/address.ts";
import { t } from "../../app/language.ts";
import { server } from "../../net/api.ts";
import { GLYPHS, ShortButton } from "../../ui/controls.tsx";
import { Dialog, Question } from "../../ui/dialog.tsx";
import { Problem, useJob, useLoad } from "../../ui/loading.tsx";
import { Share } from "../../ui/share.tsx";
import { isVictory } from "../replay/verdict.ts";
import { signed } from "../review/words.ts";
import { useTable } from "../state/table-state.ts";
import { Go } from "./go.tsx";
import { nextPuzzle, tryPuzzle } from "./start.ts";
import { alone } from "./words.ts";

/** The match in which a missed win was found. */
const sourceOf = ({ id }: PuzzleInfo): string | undefined => /^match-(.+)-\d$/.exec(id)?.[1];

function useGoal({ goal, gain }: PuzzleInfo): string {
  return useTable().text({ key: `puzzle.${goal}`, params: { count: gain } });
}

/** The goal, always in view, with the ways out of a try. */
export function GoalBanner({ puzzle }: { puzzle: PuzzleInfo }): JSX.Element {
  const { game, status, seat } = useTable().session.snapshot;
  const { busy, problem, run } = useJob();
  const [asked, setAsked] = useState<{ show: boolean } | null>(null);
  const go = useGo();
  const start = (show: boolean): void => run(() => tryPuzzle(puzzle.id, show).then(go));
  const leave = (show: boolean): void =>
    status === "playing" && seat !== null && !sourceOf(puzzle) ? setAsked({ show }) : start(show);
  const answer = (yes: boolean): void => {
    if (yes && asked) start(asked.show);
    setAsked(null);
  };
  return (
    <div class="banner coach goal" role="note" aria-label={alone("puzzle")}>
      <p>
        <span class="tag gold">{alone(puzzle.shown ? "puzzle.shown" : "puzzle")}</span>{" "}
        <strong>{useGoal(puzzle)}</strong>
      </p>
      <Problem text={problem} />
      <ShortButton outline={GLYPHS.again} label={alone("puzzle.again")} busy={busy} onClick={() => leave(false)} />
      {puzzle.shown ? (
        <ShortButton
          outline={GLYPHS.skip}
          label={alone("puzzle.next")}
          busy={busy}
          onClick={() => run(() => nextPuzzle(game).then(go))}
        />
      ) : (
        <ShortButton outline={GLYPHS.flag} label={alone("puzzle.solution")} busy={busy} onClick={() => leave(true)} />
      )}
      {asked && <Question text={alone("puzzle.giveUp", { show: String(asked.show) })} answer={answer} />}
    </div>
  );
}

function RatingNews(): JSX.Element {
  const { id, game } = useTable().session.snapshot;
  const own = useLoad(() => server().call("puzzleProgress", {}), []).value?.games.find((each) => each.game === game);
  if (!own) return <p role="status" />;
  const { rating, latest } = own;
  const news = latest?.match !== id ? "unrated" : latest.outcome === "helped" ? "helped" : "rating";
  return (
    <p role="status">{alone(`puzzle.${news}`, { rating, change: signed(rating - (latest?.before ?? rating)) })}</p>
  );
}

/** Takes the end screen's place. */
export function PuzzleEnd({ puzzle, onClose }: { puzzle: PuzzleInfo; onClose: () => void }): JSX.Element {
  const latest = useTable().session.snapshot;
  const [sharing, setSharing] = useState(false);
  const [won, source] = [isVictory(latest), sourceOf(puzzle)];
  const next = (
    <Go label={alone("puzzle.next")} look={won ? "primary" : undefined} to={() => nextPuzzle(latest.game)} />
  );
  const again = <Go label={alone("puzzle.again")} look={won ? undefined : "primary"} to={() => tryPuzzle(puzzle.id)} />;
  return (
    <Dialog title={alone(puzzle.shown ? "puzzle.shown" : won ? "puzzle.solved" : "puzzle.failed")} onClose={onClose}>
      <div class="finale" data-won={won}>
        <p class="verdict">{useGoal(puzzle)}</p>
        {!won && <p class="finale-story">{alone("puzzle.sureWay")}</p>}
        {latest.seat !== null && !source && !puzzle.shown && <RatingNews />}
      </div>
      <div class="row finale-next">
        {won ? next : again}
        {!won && <Go label={alone("puzzle.solution")} to={() => tryPuzzle(puzzle.id, true)} />}
        {won ? again : next}
      </div>
      <div class="row finale-more">
        <a class="button plain" href={source ? `m/${source}` : "puzzles"}>
          {alone(source ? "puzzle.back" : "puzzles.all")}
        </a>
        <button type="button" class="plain" aria-expanded={sharing} onClick={() => setSharing(!sharing)}>
          {t("end.share")}
        </button>
      </div>
      {sharing && <Share label={alone("puzzle.link")} url={outsideLink(`puzzles/${puzzle.id}`)} />}
    </Dialog>
  );
}

/** For the end screen of a lost match. It shows nothing unless a sure win was thrown away. */
export function MissedWin(): JSX.Element {
  const { id, seat } = useTable().session.snapshot;
  const found = useLoad(
    async () => (seat === null ? null : (await server(0).call("missedWin", { id, seat })).missed),
    [],
  );
  const missed = found.value;
  return (
    <div class="missed-win" role="status">
      {missed && (
        <>
          <p>{alone("missed.found", { round: missed.round })}</p>
          <Go label={alone("missed.try")} to={() => tryPuzzle(missed.puzzle)} />
        </>
      )}
    </div>
  );
}
