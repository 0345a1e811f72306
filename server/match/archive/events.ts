import type { GameEvent, Viewer } from "../../../shared/core/play.ts";
import type { Request } from "../../../shared/protocol/commands.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { eventsFor, type Report } from "../../engine/effects.ts";
import { JsonBytes } from "../../platform/json-bytes.ts";
import type { EntryRow } from "../../store/tables.ts";
import type { Match } from "../model/match.ts";
import type { MatchWithHolders } from "../model/people.ts";
import { seqOf, type StoredEvent } from "../model/state.ts";
import type { MatchReader, Reading } from "../stored/reader.ts";
import { countsIn } from "../stored/rows.ts";
import { messagesIn, showEvent } from "../views/events.ts";

/** The search stops this near to its entry, since reading a few more costs less than another query. */
const NEAR_ENOUGH = 16;

function seqAfter({ state: { seats } }: Match, entry: EntryRow, viewer: Viewer): number {
  return seqOf({ seats, ...countsIn(entry) }, viewer);
}

/** An entry a little before the viewer's first event after `seq`. Each entry has its counts, so halving finds it. */
async function entryBefore({ store }: MatchReader, match: Match, viewer: Viewer, seq: number): Promise<number> {
  let [low, high] = [0, match.state.n];
  while (high - low > NEAR_ENOUGH) {
    const middle = (low + high) >> 1;
    const [entry] = await store.entries(match.header.id, { after: middle - 1, limit: 1 });
    if (entry && seqAfter(match, entry, viewer) <= seq) low = middle;
    else high = middle;
  }
  return low;
}

function numberedEvents(match: Match, entry: EntryRow, viewer: Viewer): { seq: number; event: GameEvent }[] {
  const events = eventsFor(JSON.parse(entry.events) as Report<StoredEvent>[], viewer);
  const [first] = events;
  const isSkipped = viewer !== null && countsIn(entry).alliesChats <= match.seat(viewer).skipped;
  if (first?.type === "chat" && first.channel === "allies" && isSkipped) return [];
  const before = seqAfter(match, entry, viewer) - events.length;
  return events.map((event, index) => ({ seq: before + index + 1, event }));
}

/** One page of a viewer's events. It is written out slice by slice, since a page of chat can be megabytes long. */
export async function eventsPage(
  reader: MatchReader,
  { match, holders }: MatchWithHolders,
  viewer: Viewer,
  { after, only }: Request<"events">,
  reading: Reading,
): Promise<JsonBytes> {
  const { id } = match.header;
  const parts = [Buffer.from(`{"events":[`)];
  let room: number = LIMITS.eventsPerPage;
  if (after < seqOf(match.state, viewer) && /^[\w-]+$/.test(only ?? "any")) {
    const range = { after: await entryBefore(reader, match, viewer, after), through: match.state.n, holding: only };
    for await (const entries of reader.entries(id, range, reading)) {
      const found = entries
        .flatMap((entry) => numberedEvents(match, entry, viewer))
        .filter(({ seq, event }) => seq > after && event.type === (only ?? event.type))
        .slice(0, room);
      const messages = await reader.store.messages(id, messagesIn(found.map(({ event }) => event)));
      const texts = found.map(({ seq, event }) => JSON.stringify({ seq, ...showEvent(event, holders, messages) }));
      if (found.length > 0) parts.push(Buffer.from((parts.length > 1 ? "," : "") + texts.join()));
      room -= found.length;
      if (room === 0) break;
    }
  }
  return new JsonBytes(Buffer.concat([...parts, Buffer.from("]}")]));
}
