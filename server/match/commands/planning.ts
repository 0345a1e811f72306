import { digestOf } from "../../../shared/core/digest.ts";
import { must } from "../../../shared/core/lists.ts";
import type { Request } from "../../../shared/protocol/commands.ts";
import { refuse } from "../../platform/refusals.ts";
import { marksIn, noteOf, saveMarks, saveNote } from "../../store/planning.ts";
import type { Named } from "../../store/store.ts";
import type { MarksRow } from "../../store/tables.ts";
import { sketchIn } from "../views/marks.ts";
import type { Context, Handler } from "./context.ts";
import { speakerIn, spendForAddress } from "./speaker.ts";

// Marks and notes. They never hold the match's queue, so a rival cannot tell that anyone has drawn or written.

const UNNAMED = "Spectator";

export const marks: Handler<"marks"> = async ({ match, seat, store }) => {
  const sketches = (await marksIn(store.db, match.header.id))
    .flatMap((row) => sketchIn(match, row) ?? [])
    .flatMap(({ sketch, viewers }) => (viewers.includes(seat) ? sketch : []));
  const commentators = sketches.flatMap(({ commentator }) => commentator ?? []);
  return {
    marks: sketches.flatMap(({ channel, seat, commentator, marks }) =>
      marks.map((mark) => ({ channel, seat, ...mark, ...(commentator && { author: commentator.author }) })),
    ),
    ...(commentators.length > 0 && { commentators }),
  };
};

type Authorship = Pick<Named<MarksRow>, "author" | "holder" | "player_id" | "name" | "player" | "step">;

/** Refuses a caller who may not draw in this channel now. */
async function authorOf(context: Context, { channel, name, sender, step }: Request<"setMarks">): Promise<Authorship> {
  const { live, match, seat, caller, rates, policy } = context;
  if (seat !== null) {
    if (channel !== "self") await speakerIn(context, channel, {});
    const { holder } = match.seat(seat);
    await rates.spend("marksPerSender", `${live.id} ${holder}`);
    return { author: `holder ${holder}`, holder, player_id: null, name: null, player: false, step: null };
  }
  const { who, playerId, author } = await speakerIn(context, channel, { name, sender });
  await rates.spend("marksPerSender", who);
  await spendForAddress(context, 0);
  const signed = await policy.nameFor(caller, name ?? UNNAMED);
  return { author, holder: null, player_id: playerId, ...signed, step: step ?? null };
}

export const setMarks: Handler<"setMarks"> = async (context, request) => {
  const { live, match, seat, store, clock } = context;
  const { player, ...author } = await authorOf(context, request);
  const drawn = { channel: request.channel, marks: JSON.stringify(request.marks), n: match.state.n, at: clock.now() };
  const row = { match_id: live.id, ...author, ...drawn };
  await store.write((db) => saveMarks(db, player ? { ...row, name: null } : row));
  const shown = sketchIn(live.match, { ...row, player });
  if (shown) live.announce((subscriber) => subscriber.marked?.(shown.sketch, shown.viewers));
  return seat === null ? { author: author.author } : {};
};

export const notes: Handler<"notes"> = async ({ live, match, seat, store }) => ({
  text: await noteOf(store.db, live.id, must(match.seat(seat).holder)),
});

export const setNotes: Handler<"setNotes"> = async ({ live, match, seat, store, rates }, { text, replaces }) => {
  const holder = must(match.seat(seat).holder);
  await rates.spend("notesPerSeat", `${live.id} ${holder}`);
  await store.write(async (db) => {
    const stored = await noteOf(db, live.id, holder);
    if (stored === text) return;
    if (replaces !== undefined && replaces !== digestOf(stored)) throw refuse("conflict", "noteChanged");
    await saveNote(db, live.id, holder, text);
  });
  return { text };
};
