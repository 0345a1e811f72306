import { z } from "zod";
import { count, seat, word } from "./fields.ts";
import { LIMITS } from "./limits.ts";

// What people draw on a board, and write down for themselves.

export const markChannel = z.enum(["self", "allies", "table", "gallery"]);
export type MarkChannel = z.output<typeof markChannel>;

const place = word.min(1).max(LIMITS.placeLength);

const mark = z.object({ from: place, to: place.optional().describe("Makes it an arrow, and not a pin") });
export type Mark = z.output<typeof mark>;

export const marks = z.array(mark).max(LIMITS.marksPerChannel);

const author = z.string().describe("Tells spectators apart, as in the chat");

export const commentator = z.object({
  author,
  name: z.string(),
  player: z.boolean(),
  step: count.nullable().describe("The step of the replay that they are looking at, or null for the present"),
});
export type Commentator = z.output<typeof commentator>;

export const shownMark = mark.extend({ channel: markChannel, seat: seat.nullable(), author: author.optional() });
export type ShownMark = z.output<typeof shownMark>;

/** All of one person's marks in one channel. A socket is sent this when they change. */
export interface Sketch {
  channel: MarkChannel;
  seat: number | null;
  commentator?: Commentator;
  marks: Mark[];
}

export const noteText = z.string().max(LIMITS.noteLength, `must be at most ${LIMITS.noteLength} characters`);
