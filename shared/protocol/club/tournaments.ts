import { z } from "zod";
import {
  addsNonce,
  broadcast,
  clock,
  count,
  following,
  line,
  name,
  nothing,
  seat,
  status,
  time,
  versioned,
  word,
} from "../fields.ts";
import type { Operation } from "../operation.ts";

const format = z.enum(["round-robin", "swiss", "knockout"]);
const one = z.object({ id: word });

const summary = z.object({
  id: z.string(),
  title: z.string(),
  game: z.string(),
  format,
  seats: count,
  status,
  cancelled: z.boolean().describe("Its status is then `finished`"),
  startAt: time.nullable(),
});

const tie = z.object({
  players: z
    .array(z.object({ name: z.string(), seed: count, out: z.boolean() }).nullable())
    .describe("Null for one who is still to come"),
  matches: z.array(z.string()).describe("Two if the first had no single winner"),
  decided: z.boolean(),
});

export const tournament = summary
  .extend({
    version: z.string(),
    organiser: z.string(),
    clock,
    rated: z.boolean(),
    playersOnly: z.boolean(),
    holidays: z.boolean(),
    options: z.unknown(),
    broadcast: broadcast.nullable(),
    knockout: count.nullable(),
    bracket: z.array(z.array(tie)).nullable().describe("A knockout's stages, once it is drawn. The last is the final"),
    checkInFrom: time,
    gatherUntil: time.nullable().describe("For one that too few had checked in to at its start: it starts then"),
    joinable: z.boolean().describe("False when it is full or over, or its last round has been paired"),
    fixedRounds: count.nullable().describe("As the organiser gave them"),
    plannedRounds: count.nullable(),
    entrants: z.array(
      z.object({ name: z.string(), checkedIn: z.boolean(), withdrawn: z.boolean(), removed: z.boolean() }),
    ),
    announcements: z.array(z.object({ at: time, text: z.string() })),
    rounds: z.array(
      z.object({
        byes: z.array(z.string()),
        matches: z.array(
          z.object({
            id: z.string(),
            players: z.array(z.string()).describe("By seat"),
            due: z.array(seat),
            points: z.array(z.number()).nullable().describe("By seat, once the match has ended"),
            forfeits: z.array(seat).describe("Those who did not play to the end"),
            corrected: z.boolean(),
          }),
        ),
      }),
    ),
    standings: z.array(
      z.object({
        place: count,
        name: z.string(),
        points: z.number(),
        played: count,
        opposition: z.number().describe("The first tie-break: the mean points of the opponents"),
        forfeits: count.describe("The second: fewer matches resigned or left to a bot"),
        luck: z.number().nullable().describe("In wins, over the matches reviewed so far. It breaks no tie"),
      }),
    ),
  })
  .meta({ id: "Tournament" });
export type Tournament = z.output<typeof tournament>;

/** What an organiser can change until the start, but for `broadcast`, to which entrants have agreed by joining. */
const changeable = z.object({
  title: line(80),
  seats: z.int().min(2),
  rounds: z.int().min(1).max(63).nullish(),
  knockout: z.int().min(2).max(256).nullish().describe("After a Swiss, so many of its best play a knockout"),
  broadcast: broadcast.nullish(),
  startAt: z.int().min(0).max(1e13).nullish(),
  clock: clock.optional(),
  options: z.unknown().optional(),
  rated: z.boolean().optional(),
  playersOnly: z.boolean().optional().describe("Only signed-in players may chat at its tables"),
  holidays: z.boolean().optional().describe("Whether a holiday stops a clock by days. It does, unless this is false"),
});

const ACT = { method: "post", spends: "acts", who: "player", takes: one, gives: nothing } as const;

export const TOURNAMENTS = {
  tournaments: {
    method: "get",
    path: "/tournaments",
    summary: "The 50 newest tournaments",
    takes: following,
    waitsWith: "after",
    gives: versioned.extend({ tournaments: z.array(summary) }),
  },
  organise: {
    ...ACT,
    path: "/tournaments",
    summary: "Make a tournament. The clock is three days a turn for a round-robin, and otherwise two minutes",
    takes: changeable.extend({ game: word, format }),
    gives: z.object({ id: z.string() }),
    status: 201,
  },
  tournament: {
    method: "get",
    path: "/tournaments/:id",
    summary: "Its entrants, tables and standings",
    takes: following.extend(one.shape),
    waitsWith: "after",
    gives: tournament,
  },
  standings: {
    method: "get",
    path: "/tournaments/:id/standings.csv",
    summary: "The standings, for a spreadsheet",
    takes: one,
    gives: z.string(),
    type: "text/csv",
  },
  calendar: {
    method: "get",
    path: "/tournaments/:id/calendar.ics",
    summary: "Its start, for a calendar",
    takes: one,
    gives: z.string(),
    type: "text/calendar",
  },
  enter: {
    ...ACT,
    path: "/tournaments/:id/join",
    summary: "Join. Without a start time, or after the start, that checks you in",
    takes: one.extend({ addsNonce }),
  },
  checkIn: {
    ...ACT,
    path: "/tournaments/:id/check-in",
    summary: "Say that you are here, from an hour before the start",
  },
  withdraw: {
    ...ACT,
    path: "/tournaments/:id/withdraw",
    summary: "Withdraw, and resign the matches that are under way",
  },
  start: { ...ACT, path: "/tournaments/:id/start", summary: "Start now, for the organiser" },
  editTournament: {
    ...ACT,
    method: "put",
    path: "/tournaments/:id",
    summary: "Change it, for the organiser. Null clears a field. After the start, only the title and a Swiss's rounds",
    takes: changeable.partial().extend(one.shape),
  },
  cancelTournament: {
    ...ACT,
    method: "delete",
    path: "/tournaments/:id",
    summary: "Cancel it, for the organiser. Matches that have begun are played out, and no more are made",
  },
  removeEntrant: {
    ...ACT,
    method: "delete",
    path: "/tournaments/:id/entrants/:name",
    summary: "Take an entrant out for good, for the organiser. They lose their unfinished matches, unrated",
    takes: one.extend({ name }),
  },
  tellEntrants: {
    ...ACT,
    path: "/tournaments/:id/announcements",
    summary: "Make an announcement, for the organiser",
    takes: one.extend({ text: line(500) }),
  },
  correct: {
    ...ACT,
    method: "put",
    path: "/tournaments/:id/results/:match",
    summary:
      "Set a match's winners, for the organiser. With none, nobody gets a point. It is shown as corrected, and changes no rating",
    takes: one.extend({ match: word, winners: z.array(seat).max(6) }),
  },
} satisfies Record<string, Operation>;
