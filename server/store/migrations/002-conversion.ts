import { createHash, randomBytes } from "node:crypto";

// Takes names and chat out of one match of the first schema. What cannot be read is kept as it is.

export interface OldMatch {
  id: string;
  header: string;
  listing: string;
  wake_at: number | null;
}
export interface OldEntry {
  match_id: string;
  n: number;
  change: string;
  events: string;
}
export interface OldSnapshot {
  match_id: string;
  n: number;
  ledger: string;
}

/** A change or an event. Only some types have a seat, a name, a channel or a text. */
interface Fact {
  type: string;
  seat: number | null;
  name: string;
  channel: string;
  text: string;
}
interface Report {
  event: Fact;
  to?: (number | null)[];
  others?: object;
}
interface Ledger {
  chairs: { name: string | null; since: number; privateChats: number; lapsed: boolean; standIn: boolean }[];
  seqs: number[];
  gallery: object[];
  checkpoint: { resigned: number[] } | null;
}
interface Listing {
  seats: { kind: string }[];
  due: number[];
  outcome: { winners: number[] } | null;
}

const digest = (...parts: string[]): string => createHash("sha256").update(JSON.stringify(parts)).digest("base64url");

function read<T>(json: string): T | null {
  try {
    return JSON.parse(json) as T;
  } catch {
    return null;
  }
}

function ledgerIn({ ledger }: OldSnapshot): Ledger | null {
  const text = ledger.slice(ledger.indexOf(" ") + 1);
  return ledger.startsWith(`${digest(text)} `) ? read(text) : null;
}

/** Reads the log from its start, and keeps the counts that the new rows need. */
class Reading {
  readonly tables = { log: [] as object[], holders: [] as object[], chat: [] as object[] };
  readonly seats: { holder: number | null; newcomers: number }[];
  /** For each seat, and then for the spectators. */
  readonly heard: number[];
  readonly gallery: number[] = [];
  alliesChats = 0;
  private started = false;

  constructor(seats: number) {
    this.seats = Array.from({ length: seats }, () => ({ holder: null, newcomers: 0 }));
    this.heard = Array<number>(seats + 1).fill(0);
  }

  add(entry: OldEntry): void {
    const change = read<Fact>(entry.change);
    const reports = read<Report[]>(entry.events);
    const row = { ...entry };
    if (reports) row.events = JSON.stringify(this.withoutPeople(reports, entry.n, change?.type === "chat"));
    if (change) {
      const { name, text, ...impersonal } = change;
      row.change = JSON.stringify(impersonal);
      this.keepPeople(change, entry);
    }
    for (const { event, to, others } of reports ?? []) {
      this.started ||= event.type === "started";
      for (const [index, count] of this.heard.entries())
        if (!to || others || to.includes(index < this.seats.length ? index : null)) this.heard[index] = count + 1;
    }
    this.tables.log.push({ ...row, heard: [...this.heard, this.alliesChats].join() });
  }

  /** Messages in an entry that is no message itself are the spectators' latest, shown to the players at the end. */
  private withoutPeople(reports: Report[], n: number, isMessage: boolean): object[] {
    const messages = isMessage ? [n] : this.gallery.slice(-reports.filter(({ event }) => event.type === "chat").length);
    return reports.map((report) => {
      const { type, seat, channel } = report.event;
      if (type === "chat") return { ...report, event: { type, channel, seat, message: messages.shift() } };
      if (type === "seated") return { event: { type, seat, holder: n } };
      return type === "left" ? { event: { type, seat, holder: this.seats[seat ?? -1]?.holder ?? null } } : report;
    });
  }

  private keepPeople({ type, seat, name, channel, text }: Fact, { match_id, n }: OldEntry): void {
    const held = this.seats[seat ?? -1];
    if (type === "unseat" && held) held.holder = null;
    if (type === "sit" && held) {
      this.tables.holders.push({ match_id, n, seat, name, player_id: null });
      held.holder = n;
      held.newcomers += Number(this.started);
    }
    if (type !== "chat") return;
    const sender = held
      ? { holder: held.holder, name: null, author: null }
      : { holder: null, name, author: digest(match_id, name).slice(0, 8) };
    this.tables.chat.push({ match_id, n, id: randomBytes(6).toString("hex"), ...sender, player_id: null, text });
    if (!held) this.gallery.push(n);
    if (channel === "allies") this.alliesChats++;
  }

  stateFrom({ chairs, seqs, gallery, ...same }: Ledger): string {
    const seats = chairs.map(({ name, since, privateChats, ...chair }, seat) => {
      return { ...chair, ...this.seats[seat], skipped: (this.heard[seat] ?? 0) - (seqs[seat] ?? 0) };
    });
    const held = gallery.length > 0 ? this.gallery.slice(-gallery.length) : [];
    const text = JSON.stringify({ ...same, seats, heard: this.heard, alliesChats: this.alliesChats, gallery: held });
    return `${digest(text)} ${text}`;
  }
}

export function convertMatch(
  match: OldMatch,
  entries: OldEntry[],
  snapshot: OldSnapshot | undefined,
): { tables: Record<string, object[]>; outcome: string; state: string | null } {
  const header = read<{ seats: string[]; clock: { kind: string } }>(match.header);
  const unlisted = { seats: (header?.seats ?? []).map((kind) => ({ kind })), due: [], outcome: null };
  const { seats: kinds, due, outcome }: Listing = read<Listing>(match.listing) ?? unlisted;
  const ledger = snapshot && ledgerIn(snapshot);
  const reading = new Reading(kinds.length);
  let state = null;
  for (const entry of entries) {
    reading.add(entry);
    if (ledger && entry.n === snapshot.n) state = reading.stateFrom(ledger);
  }
  const seats = reading.seats.map(({ holder, newcomers }, seat) => {
    const finisher = ledger?.chairs[seat]?.lapsed ? "bot" : newcomers > 0 ? "newcomer" : null;
    const stayed = !finisher && !ledger?.checkpoint?.resigned.includes(seat);
    return {
      match_id: match.id,
      seat,
      kind: kinds[seat]?.kind,
      holder,
      newcomers,
      due: Number(due.includes(seat)),
      deadline: due.includes(seat) && header?.clock.kind !== "none" ? match.wake_at || null : null,
      rank: outcome && (!stayed ? 3 : outcome.winners.includes(seat) ? 1 : 2),
      finished_by: outcome && finisher,
    };
  });
  return { tables: { ...reading.tables, seats }, outcome: JSON.stringify(outcome), state };
}
