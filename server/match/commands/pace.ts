import { Refusal } from "../../platform/errors.ts";
import { changing } from "./context.ts";
import { runFor } from "./playing.ts";

export const order = changing<"order">(({ match, seat }, { order, active }) => {
  runFor(match, seat);
  if (!Object.hasOwn(match.game.orders ?? {}, order))
    throw new Refusal("not_found", "This game has no such standing order. Your snapshot's `orders` lists them.");
  const given = match.seat(seat).orders?.given ?? [];
  if (given.includes(order) === active) return null;
  return { change: { type: "orders", seat, given: active ? [...given, order] : given.filter((id) => id !== order) } };
});

export const pace = changing<"pace">(({ match, seat }, { botPaceMs }) => {
  runFor(match, seat);
  if (!match.hasOnePerson) throw new Refusal("forbidden", "Only someone who is alone with bots can set their pace.");
  return botPaceMs === match.botPaceMs ? null : { change: { type: "pace", botPaceMs } };
});
