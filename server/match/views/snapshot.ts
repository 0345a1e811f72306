import { LEAF } from "../../../shared/core/offers.ts";
import type { Seat, Viewer } from "../../../shared/core/play.ts";
import { hashSeed } from "../../../shared/core/random.ts";
import { snapshotOf, type OwnDocument, type PublicDocument } from "../../../shared/protocol/live.ts";
import type { PromptInfo, PuzzleInfo, Result, SeatInfo, Snapshot } from "../../../shared/protocol/protocol.ts";
import { isAbsent, type Contact } from "../model/absence.ts";
import { bankMs, runsFrom, seatDeadline } from "../model/clocks.ts";
import type { Match } from "../model/match.ts";
import { holderOf, nameAt, type MatchWithHolders } from "../model/people.ts";
import { isSealed } from "../model/seal.ts";
import { seqOf, type Header } from "../model/state.ts";
import { inEnglish } from "./describe.ts";

// Everything that a viewer is shown of a match's state is built here, field by field.

interface Attended extends MatchWithHolders {
  readonly attendance: Contact;
  readonly result: Result | null;
}

const seedHashes = new WeakMap<Header, string>();

function seedHashOf(header: Header): string {
  let seedHash = seedHashes.get(header);
  if (!seedHash) seedHashes.set(header, (seedHash = hashSeed(header.seed)));
  return seedHash;
}

function seatInfo(table: Attended, seat: Seat): SeatInfo {
  const { match, attendance } = table;
  const { kind, newcomers, standIn, invitation, votes, wantsPause = false, holiday } = match.seat(seat);
  const deadline = seatDeadline(match, seat);
  return {
    name: nameAt(table, seat),
    player: holderOf(table, seat)?.player ?? false,
    kind,
    newcomers,
    online: attendance.socketsOf(seat) > 0,
    absent: isAbsent(match, attendance, seat),
    standIn,
    vacant: invitation !== null,
    resigned: match.hasResigned(seat),
    forfeited: match.hasForfeited(seat),
    wantsPause,
    holidayUntil: holiday?.until ?? null,
    runsFrom: deadline && runsFrom(match, seat),
    deadline: deadline?.at ?? null,
    bankMs: bankMs(match, seat),
    votes,
  };
}

function puzzleInfo({ puzzle, origin }: Header): PuzzleInfo | null {
  return puzzle && origin?.aim ? { ...puzzle, goal: origin.aim.goal, gain: origin.aim.gain } : null;
}

export function publicDocument(table: Attended, now: number): PublicDocument {
  const { match, attendance } = table;
  const { header, state, run, game } = match;
  const {
    id,
    rulesVersion,
    options,
    visibility,
    clock,
    rated = false,
    invitedOnly = false,
    playersOnly = false,
    spectatorChat = true,
    broadcast = null,
  } = header;
  const info = {
    id,
    game: game.id,
    rulesVersion,
    status: state.status,
    seedHash: seedHashOf(header),
    tournament: header.tournament ?? null,
    daily: header.daily ?? null,
    puzzle: puzzleInfo(header),
    settings: {
      options,
      visibility,
      botPaceMs: match.botPaceMs,
      clock,
      hints: match.hintsAllowed,
      rated,
      invitedOnly,
      playersOnly,
      spectatorChat,
      broadcast,
    },
    seats: match.seats.map((seat) => seatInfo(table, seat)),
    spectators: attendance.socketsOf(null),
    hostAway: state.status === "open" && attendance.outOfTouch("host"),
    round: run ? game.round(run.state) : 0,
    due: match.due,
    paused: match.isPaused,
    outcome: run?.outcome ?? null,
    result: table.result,
  };
  return { info, table: run ? game.table(run.state, isSealed(header, now)) : null };
}

function promptInfo({ run }: Match, seat: Seat): PromptInfo | null {
  const prompt = run?.prompt(seat);
  if (!run || !prompt) return null;
  return { id: run.promptId(seat), phrase: prompt.phrase, due: prompt.due, offers: run.offers(seat) ?? LEAF };
}

function ordersOf(match: Match, seat: Seat): Record<string, boolean> {
  const given = match.seat(seat).orders?.given ?? [];
  return Object.fromEntries(Object.keys(match.game.orders ?? {}).map((id) => [id, given.includes(id)]));
}

export function ownDocument(match: Match, seat: Viewer): OwnDocument {
  const { run, state, game } = match;
  const channels = match.channelsOf(seat);
  if (seat === null)
    return {
      seat,
      secret: null,
      prompt: null,
      canUndo: false,
      orders: {},
      channels,
      unread: 0,
      invitations: [],
      rematch: null,
    };
  const mayPlay = !match.hasForfeited(seat);
  return {
    seat,
    secret: run ? game.secret(run.state, seat) : null,
    prompt: mayPlay ? promptInfo(match, seat) : null,
    canUndo: mayPlay && (run?.canUndo(seat) ?? false),
    orders: ordersOf(match, seat),
    channels,
    unread: match.seat(seat).unread ?? 0,
    invitations: state.seats.flatMap(({ invitation }, vacant) =>
      invitation?.knownTo.includes(seat) ? { seat: vacant, code: invitation.code } : [],
    ),
    rematch: state.rematch,
  };
}

export function snapshotFor(table: Attended, viewer: Viewer, now: number): Snapshot {
  const { match } = table;
  const snapshot = snapshotOf(publicDocument(table, now), ownDocument(match, viewer), seqOf(match.state, viewer));
  if (snapshot.prompt) snapshot.prompt.text = inEnglish(table, snapshot.prompt.phrase);
  return snapshot;
}
