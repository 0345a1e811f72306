import type { JSX } from "preact";
import { t } from "../../app/language.ts";
import { playerName } from "../../app/site.ts";
import { server } from "../../net/api.ts";
import { Go } from "../../table/alone/go.tsx";
import { nextPuzzle, ofTheDay, playDaily } from "../../table/alone/start.ts";
import { useLoad } from "../../ui/loading.tsx";
import type { DailyDay } from "../../../shared/protocol/club/daily.ts";
import { gameName } from "../games.ts";

/** The deal that the visitor is in the middle of, or else the game of the day. */
function featured({ games, date }: DailyDay): DailyDay["games"][number] | undefined {
  return games.find(({ played, score }) => played && !score) ?? ofTheDay(games, Date.parse(date));
}

function noteOn(deal: ReturnType<typeof featured>): string {
  if (!deal) return "\u00a0";
  if (deal.score) return t("alone.done");
  return deal.played ? t("alone.continue", { game: gameName(deal.game) }) : gameName(deal.game);
}

/** It asks afresh, since the page may have been open since yesterday. */
async function todaysDeal(): Promise<string> {
  const deal = featured(await server().call("daily", {}));
  return deal && !deal.score ? playDaily(deal.game) : "daily";
}

function twoLines(title: string, note: string): JSX.Element {
  return (
    <>
      {title} <small>{note}</small>
    </>
  );
}

/** The home page's two ways in for someone who is alone. */
export function WaysIn({ hasPuzzles }: { hasPuzzles: boolean }): JSX.Element {
  const today = useLoad((api) => api.call("daily", {}), [playerName()]).value;
  return (
    <div class="ways-in">
      <Go label={twoLines(t("alone.daily"), noteOn(today && featured(today)))} look="primary" to={todaysDeal} />
      {hasPuzzles && <Go label={twoLines(t("alone.puzzle"), t("alone.oneTurn"))} to={() => nextPuzzle()} />}
    </div>
  );
}
