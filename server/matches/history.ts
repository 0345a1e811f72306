import { ChunkWriter } from "../../shared/protocol/chunks.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { must, nth } from "../../shared/core/lists.ts";
import type { GameEvent, Viewer } from "../../shared/core/play.ts";
import type { MatchEvent, Numbered, ReplayFrame, ReplayView } from "../../shared/protocol/protocol.ts";
import type { MatchRecord } from "../../shared/protocol/record.ts";
import type { Ask } from "../../shared/protocol/requests.ts";
import { eventsFor, type Report } from "../engine/effects.ts";
import { diceOf, makeRecord } from "../engine/record.ts";
import { ABANDON, Run, type Input } from "../engine/run.ts";
import type { EntryRow } from "../store/tables.ts";
import { seqOf, type Change, type Ledger } from "./ledger.ts";
import type { Match } from "./match.ts";
import { stored } from "./services.ts";

// These read the log up to a ledger taken inside the queue. The log never changes, so they can run outside it.

const FIRST_PAGE = 16;
const INPUTS_PER_BREATH = 25;

function read(match: Match, after: number, through: number): Promise<EntryRow[]> {
  return stored(match, match.services.store.entries(match.id, after, through));
}

function isPrivateChat(event: GameEvent): boolean {
  const said = event as MatchEvent;
  return said.type === "chat" && said.channel === "allies";
}

/** Counts back from the viewer's latest event, so that asking for recent ones reads little. */
export async function eventsAfter(
  match: Match,
  ledger: Ledger,
  viewer: Viewer,
  { after, only }: Ask<"events">,
): Promise<Numbered[]> {
  const since = viewer === null ? 0 : nth(ledger.chairs, viewer).since;
  const newestFirst: Numbered[] = [];
  let seq = seqOf(ledger, viewer);
  for (let through = ledger.n, page = FIRST_PAGE; seq > after && through > 0; through -= page, page *= 2) {
    for (const entry of (await read(match, through - page, through)).reverse()) {
      for (const event of eventsFor(JSON.parse(entry.events) as Report[], viewer).reverse()) {
        if (seq > after && !(entry.n < since && isPrivateChat(event))) newestFirst.push({ seq: seq--, ...event });
      }
    }
  }
  return newestFirst
    .filter(({ type }) => type === (only ?? type))
    .slice(-LIMITS.eventsPerPage)
    .reverse();
}

function inputsIn(entries: EntryRow[]): Input[] {
  return entries.flatMap((entry) => {
    const change = JSON.parse(entry.change) as Change;
    if (change.type === "input") return { seat: change.seat, action: change.action };
    return change.type === "vote" && change.carried && change.remedy === "end" ? { seat: null, action: [ABANDON] } : [];
  });
}

export async function recordOf(match: Match, ledger: Ledger): Promise<MatchRecord> {
  const { id, options, seed } = match.course.header;
  const entries = await read(match, 0, ledger.n);
  return makeRecord(must(match.course.run), {
    id,
    options,
    seed,
    seats: ledger.chairs.map(({ name, kind }) => ({ name, kind })),
    nonces: ledger.chairs.map(({ nonce }) => nonce),
    actions: inputsIn(entries),
    dice: entries.flatMap(({ events }) => diceOf(JSON.parse(events) as Report[])),
  });
}

/** The match played again as one viewer saw it. Chat is no part of it. */
export async function replayOf(match: Match, ledger: Ledger, viewer: Viewer): Promise<ReplayFrame[]> {
  const { game, header, key, seats } = match.course;
  const inputs = inputsIn(await read(match, 0, ledger.n));
  const { run, told } = Run.start(game, header.options, seats.length, key);
  const frames: ReplayFrame[] = [];
  let changes: ReplayFrame["changes"] = {};
  let step = 0;
  const writer = new ChunkWriter({
    set: (name, chunk) => (changes[name] = chunk),
    delete: (name) => (changes[name] = null),
  });

  function addFrame(events: GameEvent[], own: boolean): void {
    const secrets = ledger.status === "finished" ? seats.map((seat) => game.secret(run.state, seat)) : null;
    writer.write({ ...run.view(viewer), secrets } satisfies ReplayView);
    frames.push({ step, events, changes, ...(own && { own }) });
    changes = {};
  }

  addFrame(eventsFor(told, viewer), false);
  for (const [index, input] of inputs.entries()) {
    if (index % INPUTS_PER_BREATH === 0) await new Promise(setImmediate);
    const happened = run.perform(input);
    if (eventsFor(happened, null).length > 0) step++;
    const events = eventsFor(happened, viewer);
    if (events.length > 0) addFrame(events, viewer !== null && input.seat === viewer);
  }
  return frames;
}
