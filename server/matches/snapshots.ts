import { nth } from "../../shared/core/lists.ts";
import { snapshotOf, type OwnDocument, type PublicDocument } from "../../shared/protocol/live.ts";
import { LEAF } from "../../shared/core/offers.ts";
import type { Seat, Viewer } from "../../shared/core/play.ts";
import type { Channel, PromptInfo, SeatInfo, Snapshot } from "../../shared/protocol/protocol.ts";
import { hashSeed } from "../../shared/core/random.ts";
import { isAbsent } from "./absence.ts";
import { seatDeadline } from "./clocks.ts";
import type { Course } from "./course.ts";
import { inEnglish } from "./describe.ts";
import { seqOf, type Header } from "./ledger.ts";
import type { Match } from "./match.ts";
import { dueSeats } from "./rows.ts";

// Everything that leaves a match is built here, field by field.

const seedHashes = new WeakMap<Header, string>();

function seedHashOf(header: Header): string {
  let seedHash = seedHashes.get(header);
  if (!seedHash) seedHashes.set(header, (seedHash = hashSeed(header.seed)));
  return seedHash;
}

function seatInfo(match: Match, seat: Seat): SeatInfo {
  const { course } = match;
  const { name, kind, standIn, invitation, votes } = nth(course.ledger.chairs, seat);
  return {
    name,
    kind,
    online: match.presence.socketsOf(seat) > 0,
    absent: isAbsent(match, seat),
    standIn,
    vacant: invitation !== null,
    resigned: course.ledger.checkpoint?.resigned.includes(seat) ?? false,
    deadline: seatDeadline(course, seat)?.at ?? null,
    votes,
  };
}

export function publicDocument(match: Match): PublicDocument {
  const { header, ledger, run, game, seats } = match.course;
  const { id, rulesVersion, options, visibility, botPaceMs, clock } = header;
  const info = {
    id,
    game: game.id,
    rulesVersion,
    status: ledger.status,
    seedHash: seedHashOf(header),
    settings: { options, visibility, botPaceMs, clock, hints: hintsAllowed(match.course) },
    seats: seats.map((seat) => seatInfo(match, seat)),
    spectators: match.presence.socketsOf(null),
    hostAway: ledger.status === "open" && match.presence.outOfTouch("host"),
    round: run ? game.round(run.state) : 0,
    due: dueSeats(ledger),
    outcome: run?.outcome ?? null,
  };
  return { info, table: run ? game.table(run.state) : null };
}

export function hintsAllowed({ header, ledger }: Course): boolean {
  return header.hints || ledger.chairs.filter(({ kind }) => kind === "human").length === 1;
}

export function channelsOf(course: Course, viewer: Viewer): Channel[] {
  if (viewer === null) return ["gallery"];
  return course.run && course.allies.includes(viewer) ? ["table", "allies"] : ["table"];
}

function promptInfo({ run }: Course, seat: Seat): PromptInfo | null {
  const prompt = run?.prompt(seat);
  if (!run || !prompt) return null;
  return { id: run.promptId(seat), phrase: prompt.phrase, due: prompt.due, offers: run.offers(seat) ?? LEAF };
}

export function ownDocument(course: Course, seat: Viewer): OwnDocument {
  const { run, ledger, game } = course;
  const channels = channelsOf(course, seat);
  if (seat === null)
    return { seat, secret: null, prompt: null, canUndo: false, channels, invitations: [], rematch: null };
  return {
    seat,
    secret: run ? game.secret(run.state, seat) : null,
    prompt: promptInfo(course, seat),
    canUndo: run?.canUndo(seat) ?? false,
    channels,
    invitations: ledger.chairs.flatMap(({ invitation }, vacant) =>
      invitation?.knownTo.includes(seat) ? { seat: vacant, code: invitation.code } : [],
    ),
    rematch: ledger.rematch,
  };
}

export function snapshotFor(match: Match, viewer: Viewer): Snapshot {
  const { course } = match;
  const snapshot = snapshotOf(publicDocument(match), ownDocument(course, viewer), seqOf(course.ledger, viewer));
  if (snapshot.prompt) snapshot.prompt.text = inEnglish(course, snapshot.prompt.phrase);
  return snapshot;
}
