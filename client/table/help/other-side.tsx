import type { JSX } from "preact";
import { useGo } from "../../app/address.ts";
import type { GameEntry } from "../../kit/game.ts";
import { wordsOf } from "../../kit/loaded.tsx";
import { Problem, useJob } from "../../ui/loading.tsx";
import { guidedMatch } from "../start.ts";

/** Starts a game's second guided match, if it has one. */
export function OtherSideButton({ entry, primary }: { entry: GameEntry; primary?: boolean }): JSX.Element | null {
  const { busy, problem, run } = useJob();
  const go = useGo();
  const { otherSide } = entry;
  if (!otherSide) return null;
  return (
    <>
      <button
        type="button"
        class={primary ? "primary" : undefined}
        disabled={busy}
        onClick={() => run(() => guidedMatch(entry, otherSide).then(go))}
      >
        {wordsOf(entry).otherSide}
      </button>
      <Problem text={problem} />
    </>
  );
}
