import { expect } from "vitest";
import { allActions } from "../../shared/core/offers.ts";
import { TestMatch } from "./matches.ts";

/** A match that the club has seated these players at. Each acts by their personal token. */
export async function tableOf(players, id) {
  const { seats } = await players[0].ok("GET", `/matches/${id}`);
  const tokens = seats.map(({ name }) => players.find((player) => player.name === name)?.token);
  return new TestMatch(players[0].server, id, tokens, "");
}

/** Plays the turn of whoever is due, and gives their seat. */
export async function playTurn(match) {
  const [seat] = (await match.snapshot()).due;
  for (let snapshot = await match.snapshot(seat); snapshot.due.includes(seat);)
    snapshot = await match.act(seat, allActions(snapshot.prompt.offers)[0]);
  return seat;
}

/** Moves the site's clock to the deadline of whoever is due, and gives their seat. */
export async function runOut(match) {
  const {
    due: [seat],
    seats,
    seq,
  } = await match.snapshot();
  match.server.clock.advance(seats[seat].deadline - match.server.clock.now());
  await expect.poll(async () => (await match.snapshot()).seq).toBeGreaterThan(seq);
  return seat;
}
