import type { Viewer } from "../../../shared/core/play.ts";
import type { Mark, MarkChannel, Sketch } from "../../../shared/protocol/planning.ts";
import type { Named } from "../../store/store.ts";
import type { MarksRow } from "../../store/tables.ts";
import type { Match } from "../model/match.ts";

/** Someone's marks, and who may see them. Null once their author has lost the seat. */
export function sketchIn(match: Match, row: Named<MarksRow>): { sketch: Sketch; viewers: Viewer[] } | null {
  const [channel, marks] = [row.channel as MarkChannel, JSON.parse(row.marks) as Mark[]];
  if (channel === "gallery") {
    const { author, name, player, step } = row;
    return {
      sketch: { channel, seat: null, commentator: { author, name: name ?? "", player, step }, marks },
      viewers: [null],
    };
  }
  const seat = match.seats.find((each) => match.seat(each).holder === row.holder);
  if (seat === undefined) return null;
  const viewers = {
    self: [seat],
    // As in the chat, a newcomer is not shown what an Ally shared before, until that Ally draws again.
    allies: match.allies.filter((ally) => (match.seat(ally).holder ?? Infinity) <= row.n),
    table: [...match.seats, null],
  };
  return { sketch: { channel, seat, marks }, viewers: viewers[channel] };
}
