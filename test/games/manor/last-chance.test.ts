import { afterAll, beforeAll, expect, test } from "vitest";
import { manor } from "../../../server/games/manor/index.ts";
import { plant } from "../../kit/matches.ts";
import { LONG, TestServer } from "../../kit/server.ts";
import { connect } from "../../kit/sockets.ts";
import { house } from "./builder.ts";

const RIVALS = [1, 2, 3];
const ANSWERS = ["pass", "play hex 0", "play poltergeist 0 A1", "play poltergeist 0 C1", "play hex 1"];

let server;
beforeAll(async () => void (server = await TestServer.start()));
afterAll(() => server.stop());

function atTheExit(hand) {
  const game = house("rXg", "B1 A1 A1 C1").hand(0, "key key");
  for (const seat of RIVALS) game.hand(seat, hand);
  return plant(server, { game: manor, seats: 4, arrange: () => game.state });
}

test("three rivals who answer the last chance at the same instant are all accepted, whatever each plays", async () => {
  for (let round = 0; round < 100; round += LONG ? 1 : 7) {
    const match = await atTheExit("hex poltergeist");
    await match.act(0, ["escape"]);
    const sockets = await Promise.all(RIVALS.map((seat) => connect(match, seat)));
    const answers = [ANSWERS[round % 4], ANSWERS[Math.floor(round / 4) % 5], ANSWERS[Math.floor(round / 20)]];
    const replies = await Promise.all(sockets.map((socket, index) => socket.act(answers[index].split(" "))));
    expect(replies.filter((reply) => reply?.error)).toEqual([]);
    const players = RIVALS.filter((_, index) => answers[index] !== "pass");
    await Promise.all(players.map((seat) => match.act(seat, ["pass"])));

    const events = await match.events();
    const types = events.map(({ type }) => type);
    expect(types.filter((type) => type === "passed" || type === "played")).toHaveLength(3 + players.length);
    const played = events.filter(({ type }) => type === "played");
    const hex = played.findIndex(({ target }) => target === 1);
    const stops = ({ seat, target }, index) => target === 0 && !(seat === 1 && hex >= 0 && hex < index);
    expect(types).toContain(played.some(stops) ? "stopped" : "escaped");
    for (const socket of sockets) socket.close();
  }
  expect(server.errors).toEqual([]);
});

test("a last chance looks the same to the escaper and to spectators, whatever the rivals hold", async () => {
  const seen = [];
  for (const hand of ["hex poltergeist", "food chalk"]) {
    const match = await atTheExit(hand);
    await match.act(0, ["escape"]);
    await match.act(2, ["pass"]);
    const snapshots = await Promise.all([0, null].map((viewer) => match.snapshot(viewer)));
    seen.push(
      snapshots.map(({ seq, view, prompt, due, seats }) => ({
        seq,
        view,
        prompt,
        due,
        timed: seats.map(({ deadline }) => !!deadline),
      })),
    );
  }
  expect(seen[0]).toEqual(seen[1]);
  expect(seen[0][1]).toMatchObject({ due: [1, 3], timed: [false, true, false, true] });
});
