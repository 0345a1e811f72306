import { refuse } from "../../platform/refusals.ts";
import type { DelayedView } from "../live/delayed-view.ts";
import { nameAt } from "../model/people.ts";
import type { Context, Handler } from "./context.ts";
import { waitForNews } from "./looking.ts";

async function delayedView({ live }: Context): Promise<DelayedView> {
  if (!live.delayed) throw refuse("forbidden", "noBroadcast");
  // A match that nobody follows is closed, which would cut the catching up short.
  await live.delayed.catchUp().finally(live.subscribe({}));
  return live.delayed;
}

export const broadcast: Handler<"broadcast"> = async (context, { after }) => {
  if (context.live.delayed?.isCold) await context.rates.spendFor("replays", context.caller);
  const delayed = await delayedView(context);
  const hasNews = (): boolean => after === undefined || (delayed.step ?? -1) > after;
  if (!hasNews()) await waitForNews(context, "aired", hasNews);
  return delayed.present();
};

export const broadcastReplay: Handler<"broadcastReplay"> = async (context) => {
  const { live, caller, rates } = context;
  await rates.spendFor("replays", caller);
  const delayed = await delayedView(context);
  return { frames: await delayed.replay(live.match.seats.map((seat) => nameAt(live, seat) ?? "")) };
};
