import { Callbacks, Client } from "colyseus.js";
import { expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { sharedSite } from "../kit/site.ts";

// A program with nothing but the Colyseus SDK and `fetch`.

const server = sharedSite({ BOT_THREADS: "0" });

async function post(path, body, token?) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  return (
    await fetch(`${server.url}/api/matches${path}`, { method: "POST", headers, body: JSON.stringify(body) })
  ).json();
}

test.each(library.current)(
  "$id has named fields, and calls back when one of its table's changes",
  async ({ id: game, seats: { min }, schemas }) => {
    const seats = ["human", ...Array(min - 1).fill("bot:normal")];
    const { id } = await post("", { game, seats, botPaceMs: 0 });
    const { token } = await post(`/${id}/seats/0`, { name: "Ada" });
    const { reservation } = await post(`/${id}/join`, {}, token);
    const room = await new Client(server.url).consumeSeatReservation(reservation);
    await new Promise((resolve) => room.onMessage("sync", resolve));
    const { state } = room;
    const fields = Object.keys(state.table.toJSON());
    expect([state.status, state.seats[0].name, fields.length > 2]).toEqual(["playing", "Ada", true]);
    expect(Object.keys(schemas.table.shape)).toEqual(expect.arrayContaining(fields));
    expect([...state.viewers.keys()]).toEqual(["0"]);

    let moves = 0;
    for (const field of fields) Callbacks.get(room).listen(state.table, field, () => moves++, false);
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
