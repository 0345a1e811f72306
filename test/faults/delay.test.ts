import { expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { plant } from "../kit/matches.ts";
import { script, seatsFor } from "../kit/players.ts";
import { ownSite } from "../kit/site.ts";
import { connect } from "../kit/sockets.ts";

// A match is played at an action a second, and its broadcast is checked after each. Now and then it is also compared with
// a twin's that stopped where the broadcast stands. Nothing newer has happened there, so equal bytes hold nothing newer.

const BEHIND = 5;
const broadcast = { delaySeconds: BEHIND };

test.each(library.current)("nothing newer than the delay is in any byte of a broadcast of $id", async (game) => {
  const site = await ownSite({ RATE_LIMIT: "off" }, { frozen: true });
  const seats = seatsFor(game);
  const { match: description, actions } = script(game, seats, {
    tries: 3,
    wanted: (play) => play.actions.length > 2 * BEHIND,
  });
  const time = site.clock.now();
  const [ahead, plain] = [
    await plant(site, { ...description, time, broadcast }),
    await plant(site, { ...description, time }),
  ];
  const [viewer, ordinary] = [await connect(ahead), await connect(plain)];
  const allies = game.allies?.(seats) ?? [];

  /** A broadcast of a match that stopped after so many actions, long ago. */
  async function twinAfter(count) {
    const twin = await plant(site, {
      ...description,
      actions: actions.slice(0, count),
      time: time - 60_000,
      broadcast,
    });
    return [
      (await twin.call(null, "GET", "/broadcast")).text,
      (await twin.call(null, "GET", "/broadcast/replay")).text,
    ];
  }
  // A twin's deadlines are at other times.
  const timeless = (texts) => texts.map((text) => text.replace(/\d{13}/g, "TIME"));
  const airedSoFar = () => viewer.messages.filter(({ type }) => type === "aired").map(({ message }) => message);

  const positions = [];
  const positionNow = async () => {
    const views = await Promise.all(plain.tokens.map(async (_, seat) => (await plain.snapshot(seat)).view));
    return { table: views[0].table, secrets: views.map(({ secret }) => secret) };
  };
  positions.push(await positionNow());
  const everySo = Math.ceil(actions.length / 6);
  for (let second = 1; second <= actions.length + BEHIND; second++) {
    site.clock.advance(1000);
    const input = actions[second - 1];
    if (input) {
      for (const match of [ahead, plain]) await match.act(input.seat, input.action);
      positions.push(await positionNow());
    }
    if (second === 2) {
      for (const match of allies.length > 0 ? [ahead, plain] : []) {
        await match.ok(allies[0], "POST", "/chat", { channel: "allies", text: "psst" });
        await match.ok(allies[0], "PUT", "/marks", { channel: "allies", marks: [{ from: "psst" }] });
      }
      await ahead.ok(0, "PUT", "/notes", { text: "psst" });
    }
    const { text, body } = await ahead.call(null, "GET", "/broadcast");
    await Promise.all([viewer.settled(), ordinary.settled()]);
    const shown = second - BEHIND;
    expect({ table: body.table, secrets: body.secrets }).toEqual(positions[shown] ?? { table: null, secrets: null });
    expect(airedSoFar().at(-1)?.step ?? null).toBe(body.step);
    // Beside the delayed view, its socket has only what a spectator of any match is sent.
    expect([viewer.events, viewer.snapshot.view]).toEqual([ordinary.events, ordinary.snapshot.view]);
    if (shown < 0 || (shown % everySo !== 0 && shown !== actions.length)) continue;

    const replay = await ahead.call(null, "GET", "/broadcast/replay");
    expect(timeless([text, replay.text])).toEqual(timeless(await twinAfter(shown)));
    expect(airedSoFar().map(({ changes }) => changes)).toEqual(replay.body.frames.map(({ changes }) => changes));
  }
  expect(airedSoFar().at(-1).events.at(-1).type).toBe("ended");
  expect(viewer.bytes.includes("psst")).toBe(false);
  expect(site.errors).toEqual([]);
});
