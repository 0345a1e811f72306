import { nth } from "../../../shared/core/lists.ts";
import { seededRandom } from "../../../shared/core/random.ts";
import { isLive } from "../../../shared/protocol/clocks.ts";
import { DAY_MS } from "../../platform/clock.ts";
import type { PairingRow, TournamentRow } from "../../store/club-tables.ts";
import { bracketOf, type Draw } from "./knockout.ts";
import type { TournamentEvent } from "./life.ts";
import { catchUp, pairRound, roundRobin, shareSeats, type Round } from "./rounds.ts";
import { pointsAt, type PlayedRound } from "./standings.ts";
import { drawIn, readyIn, standingsIn, swissRounds, type TournamentState } from "./state.ts";

// What a tournament should do next. Nothing here reads or writes the store.

/** A start that is later than this was missed, as in an outage, and people may not have been able to check in. */
const ON_TIME_MS = 60_000;
/** After a missed start, the others have this long from the second check-in. */
const GATHER_MS = 120_000;
const GIVE_UP_MS = DAY_MS;

export type Plan =
  | { type: "wait"; until: number | null }
  | { type: "befall"; event: TournamentEvent }
  | { type: "write"; rounds: Round[]; changes: Partial<TournamentRow> };

const isOver = ({ tables }: PlayedRound): boolean => tables.every((table) => pointsAt(table) !== null);

function planStart({ row, settings: { startAt }, entrants }: TournamentState, now: number): Plan {
  if (startAt === undefined || now < startAt) return { type: "wait", until: startAt ?? null };
  const gatherUntil = (time: number): Plan => ({ type: "write", rounds: [], changes: { gather_until: time } });
  const ready = readyIn(entrants).length;
  if (ready < 2) {
    if (now >= startAt + GIVE_UP_MS) return { type: "befall", event: "timeUp" };
    // The start time itself stands for a start that was missed, with nobody to gather round yet.
    return row.gather_until === startAt ? { type: "wait", until: startAt + GIVE_UP_MS } : gatherUntil(startAt);
  }
  const isOnTime = row.gather_until === null && now - startAt < ON_TIME_MS;
  if (isOnTime || ready === entrants.filter(({ withdrawn }) => !withdrawn).length)
    return { type: "befall", event: "start" };
  if (row.gather_until === null || row.gather_until === startAt) return gatherUntil(now + GATHER_MS);
  return now < row.gather_until ? { type: "wait", until: row.gather_until } : { type: "befall", event: "start" };
}

/** `rest` is awaited now and then, since pairing a large round takes a while. */
export async function planFor(state: TournamentState, now: number, rest: () => Promise<void>): Promise<Plan> {
  const { row, settings, entrants, rounds } = state;
  if (row.status === "finished") return { type: "wait", until: null };
  if (row.status === "open") return planStart(state, now);

  const ready = readyIn(entrants);
  const random = seededRandom(`${row.id} ${row.round}`);
  const earlier = rounds.map(({ tables, byes }) => ({
    tables: tables.map((table) => table.map((each) => each.player_id)),
    byes,
  }));
  const finish: Plan = rounds.every(isOver) ? { type: "befall", event: "lastResult" } : { type: "wait", until: null };
  // Whoever has withdrawn from a knockout is still paired, and gives a walkover.
  const knockOut = (draw: Draw): Plan => {
    const { next, rounds: planned } = bracketOf(draw, settings.seats, rounds);
    const changes = { bracket: JSON.stringify(draw), rounds: planned };
    return next.length > 0
      ? { type: "write", rounds: [{ tables: shareSeats(next, earlier), byes: [] }], changes }
      : finish;
  };
  const draw = drawIn(state);
  if (draw) return knockOut(draw);
  if (ready.length < 2) return finish;
  if (settings.format === "knockout") return knockOut({ after: 0, seeds: random.shuffle(ready) });
  if (settings.format === "round-robin") {
    const paired = new Set(earlier.flatMap(({ tables, byes }) => [...tables.flat(), ...byes]));
    const [late, others] = [ready.find((player) => !paired.has(player)), ready.filter((player) => paired.has(player))];
    if (row.round > 0 && (late === undefined || others.length === 0)) return finish;
    random.shuffle(ready);
    const added =
      row.round > 0
        ? catchUp(late ?? "", others, settings.seats, earlier)
        : await roundRobin(ready, settings.seats, settings.rounds, random, rest);
    return { type: "write", rounds: added, changes: { rounds: row.round + added.length } };
  }

  const planned = swissRounds(state, ready.length);
  if (!rounds.every(isOver)) return finish;
  const isReady = new Set(ready);
  const standing = standingsIn(state).filter(({ player }) => isReady.has(player));
  if (row.round >= planned) {
    const seeds = standing.slice(0, settings.knockout).map(({ player }) => player);
    return settings.knockout ? knockOut({ after: row.round, seeds }) : finish;
  }
  if (row.round === 0) random.shuffle(standing);
  return {
    type: "write",
    rounds: [await pairRound(standing, settings.seats, earlier, random, rest)],
    changes: { rounds: planned },
  };
}

/** The tables whose matches should be made now. Nobody can attend to two live clocks, so then it is one round at a time. */
export function tablesToMake({ settings, rounds }: TournamentState): PairingRow[][] {
  const unfinished = rounds.filter((round) => !isOver(round));
  const due = isLive(settings.clock) ? unfinished.slice(0, 1) : unfinished;
  return due.flatMap(({ tables }) => tables).filter((table) => !nth(table, 0).made);
}
