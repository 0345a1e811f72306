import { range, ranked, unique } from "../../shared/core/lists.ts";
import type { Seat } from "../../shared/core/play.ts";
import type { Game } from "../engine/game.ts";
import { medianOf, ninetiethPercentile, share, type Estimate, type Share } from "./intervals.ts";
import type { MatchResult } from "./simulate.ts";
import type { Usage } from "./usage.ts";

export type StudiedMatch = MatchResult & Usage;

export interface Row extends Share {
  label: string;
}

/** Every share counts matches, which are independent of each other as the actions within one are not. */
export interface Balance {
  wins: Row[];
  rounds: Estimate | null;
  p90Rounds: number | null;
  actions: Estimate | null;
  lengths: Row[];
  endings: Row[];
  /** Of the matches in which each kind of action was offered, those in which it was played. The least used is first. */
  usage: Row[];
}

const MOST_BARS = 12;

function row<T>(label: string, among: readonly T[], counts: (item: T) => boolean): Row {
  return { label, ...share(among.filter(counts).length, among.length) };
}

function wins(game: Game, seats: number, results: readonly StudiedMatch[]): Row[] {
  const side = (label: string, members: Seat[]): Row =>
    row(label, results, ({ outcome }) => members.some((seat) => outcome?.winners.includes(seat)));
  const allies = game.allies?.(seats) ?? [];
  return [
    ...range(seats).map((seat) => side(`Seat ${seat}`, [seat])),
    ...(allies.length > 1 ? [side(`Any ally (seats ${allies.join(", ")})`, allies)] : []),
    row("Nobody", results, ({ outcome }) => outcome?.winners.length === 0),
  ];
}

function histogram(rounds: readonly number[]): Row[] {
  if (rounds.length === 0) return [];
  const least = rounds.reduce((a, b) => Math.min(a, b));
  const most = rounds.reduce((a, b) => Math.max(a, b));
  const span = most - least + 1;
  const width = Math.ceil(span / MOST_BARS);
  return range(Math.ceil(span / width)).map((bar) => {
    const [from, to] = [least + bar * width, Math.min(most, least + (bar + 1) * width - 1)];
    return row(from === to ? String(from) : `${from}–${to}`, rounds, (length) => length >= from && length <= to);
  });
}

function usage(results: readonly StudiedMatch[]): Row[] {
  const rows = unique(results.flatMap(({ offered }) => offered))
    .sort()
    .map((kind) => {
      const chances = results.filter(({ offered }) => offered.includes(kind));
      return row(kind, chances, ({ played }) => played.includes(kind));
    });
  return ranked(rows, ({ value }) => -value);
}

export function balanceOf(game: Game, seats: number, results: readonly StudiedMatch[]): Balance {
  const finished = results.filter(({ outcome }) => outcome);
  const rounds = finished.map((result) => result.rounds);
  return {
    wins: wins(game, seats, results),
    rounds: medianOf(rounds),
    p90Rounds: ninetiethPercentile(rounds),
    actions: medianOf(finished.map(({ actions }) => actions)),
    lengths: histogram(rounds),
    endings: [
      ...game.endings.map((reason) => row(reason, results, ({ outcome }) => outcome?.reason === reason)),
      row("unfinished", results, ({ outcome }) => !outcome),
    ],
    usage: usage(results),
  };
}
