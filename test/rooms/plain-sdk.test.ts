import { Callbacks, Client } from "colyseus.js";
import { expect, test } from "vitest";
import { sharedServer } from "../kit/server.ts";

// A program with nothing but the Colyseus SDK and `fetch`.

const server = sharedServer({ BOT_THREADS: "0" });

/** For each game, how to hear that a piece has moved, and a field that any match has. */
const GAMES = {
  chillon: { field: "ap", watch: (on, table, moved) => on.listen(table.prisoners[0], "at", moved, false) },
  colditz: { field: "quota", watch: (on, table, moved) => on.onChange(table, "pows", moved) },
  manor: { field: "actions", watch: (on, table, moved) => on.listen(table.players[0], "at", moved, false) },
  haldo: { field: "ap", watch: (on, table, moved) => on.listen(table.land, "trogdor", moved, false) },
  storm: { field: "at", watch: (on, table, moved) => on.listen(table, "at", moved, false) },
};

async function post(path, body, token?) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  return (
    await fetch(`${server.url}/api/matches${path}`, { method: "POST", headers, body: JSON.stringify(body) })
  ).json();
}

test("every game is tried", async () => {
  const { games } = await (await fetch(`${server.url}/api/games`)).json();
  expect(games.map(({ id }) => id)).toEqual(Object.keys(GAMES));
});

test.each(Object.entries(GAMES))(
  "%s has named fields, and calls back when a piece moves",
  async (game, { field, watch }) => {
    const seats = game === "storm" ? ["human"] : ["human", "bot:normal"];
    const { id } = await post("", { game, seats, botPaceMs: 0 });
    const { token } = await post(`/${id}/seats/0`, { name: "Ada" });
    const { reservation } = await post(`/${id}/join`, { state: "typed" }, token);
    const room = await new Client(server.url).consumeSeatReservation(reservation);
    await new Promise((resolve) => room.onMessage("sync", resolve));
    const { state } = room;
    expect([state.status, state.seats[0].name, state.table[field]]).toEqual(["playing", "Ada", expect.anything()]);
    expect([...state.viewers.keys()]).toEqual(["0"]);

    let moves = 0;
    watch(Callbacks.get(room), state.table, () => moves++);
    async function playOn() {
      if (state.viewers.get("0").prompt?.due) {
        const { promptId, action } = await room.request("ask", { type: "hint" });
        if (action) await room.request("ask", { type: "action", id: promptId, promptId, action });
      }
      return moves;
    }
    await expect.poll(playOn, { timeout: 120_000, interval: 1 }).toBeGreaterThan(0);
    await room.leave();
  },
);
