import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { library } from "../../server/cli/library.ts";
import { eventsFor } from "../../server/engine/effects.ts";
import { firstCheckpoint, Run } from "../../server/engine/run.ts";
import { range } from "../../shared/core/lists.ts";
import { allActions, isOffered } from "../../shared/core/offers.ts";
import { seededRandom, seedFrom } from "../../shared/core/random.ts";
import { plant } from "../kit/matches.ts";
import { seatsFor } from "../kit/players.ts";
import { LONG, metrics, sharedServer } from "../kit/server.ts";
import { connect } from "../kit/sockets.ts";

// Two servers hold a match with the same id and tokens. The matches differ only in what one viewer may not see.
const servers = range(2).map(() => sharedServer({ LOG_LEVEL: "trace", TRUST_PROXY: "1" }));

let fans = 0;
/** One address would pass the limit on chat. */
const newFan = () => ({ "X-Forwarded-For": `127.1.${++fans >> 8}.${fans & 255}` });

/** An action that can be played and undone in both worlds without showing the viewer anything new. */
function quietAction(game, suite, worlds, seats, viewer) {
  const runs = () => worlds.map((state) => new Run(game, new Uint8Array(32), firstCheckpoint(game, state, seats)));
  const [first] = runs();
  const inputs = first.due.flatMap((seat) =>
    allActions(first.offers(seat))
      .slice(0, 60)
      .map((action) => ({ seat, action })),
  );
  return inputs.find((input) =>
    runs().every((run) => {
      if (!isOffered(run.offers(input.seat), input.action)) return false;
      const events = eventsFor(run.perform(input), viewer);
      return run.canUndo(input.seat) && !events.some((event) => suite.reveals(event, viewer));
    }),
  );
}

/** Goes through a visit, and returns all that the viewer received. `noisy` adds chat, marks and notes that are not for them. */
async function transcript(match, game, seats, viewer, input, noisy) {
  const heard = [];
  const allies = game.allies?.(seats) ?? [];
  const hear = async (method, path, body?) => {
    const { status, text } = await match.call(viewer, method, path, body);
    heard.push(`${path} ${status} ${text}`);
  };
  const lookAround = async () => {
    for (const path of ["", "/events", "/record", "/marks", "/notes", "/broadcast"]) await hear("GET", path);
    for (const action of [input.action, ["no-such-word"], []]) await hear("POST", "/describe", { action });
    await hear("POST", "/details", { paths: [[], input.action.slice(0, -1), ["no-such-word"]] });
    await hear("POST", "/actions", { id: randomUUID(), promptId: "old", action: input.action });
    await hear("POST", "/actions", {
      id: randomUUID(),
      promptId: (await match.snapshot(viewer)).prompt?.id ?? "",
      action: ["no-such-word"],
    });
  };
  const hangUp = async (socket) => {
    await socket.settled();
    // The first frame holds Colyseus's random reconnection token, and nothing of the match.
    heard.push(...socket.frames.slice(1).map((frame) => frame.toString("latin1")));
    await socket.room.leave();
  };
  const murmur = async (inAllies) => {
    if (noisy && viewer !== null)
      expect(
        (await match.call(null, "POST", "/chat", { text: "psst", channel: "gallery", name: "Fan" }, newFan())).status,
      ).toBe(200);
    if (noisy && inAllies && allies.length > 0)
      await match.ok(allies[0], "POST", "/chat", { text: "psst", channel: "allies" });
    if (!noisy) return;
    const marks = [{ from: "psst" }];
    if (viewer !== null)
      expect((await match.call(null, "PUT", "/marks", { channel: "gallery", marks }, newFan())).status).toBe(200);
    if (inAllies && allies.length > 0) await match.ok(allies[0], "PUT", "/marks", { channel: "allies", marks });
    // A seat that is about to change hands also writes, and its newcomer must find nothing.
    for (const seat of range(seats).filter((each) => each !== viewer || (inAllies && allies.includes(viewer)))) {
      await match.ok(seat, "PUT", "/marks", { channel: "self", marks });
      await match.ok(seat, "PUT", "/notes", { text: "psst" });
    }
  };

  const first = await connect(match, viewer);
  await lookAround();
  await murmur(!allies.includes(viewer));
  await match.act(input.seat, input.action);
  await lookAround();
  expect((await match.call(input.seat, "POST", "/undo")).status).toBeOneOf(seats > 1 ? [200] : [200, 409]);
  await hangUp(first);

  if (seats > 1) {
    const seat = viewer ?? 1;
    await murmur(true);
    await match.ok(seat, "POST", "/leave");
    let invitations;
    for (const voter of (allies.includes(seat) ? allies : range(seats)).filter((each) => each !== seat)) {
      ({ invitations } = await match.ok(voter, "POST", `/seats/${seat}/votes`, { remedy: "newcomer" }));
    }
    match.tokens[seat] = (
      await match.ok(null, "POST", `/seats/${seat}`, { name: "Newcomer", invitation: invitations[0].code })
    ).token;
  }
  await hangUp(await connect(match, viewer));
  await lookAround();
  return heard.map((text) => text.replace(/\d{13}/g, "TIME"));
}

for (const game of library.current) {
  const { suite } = await import(`../games/${game.id}/suite.ts`);
  const seats = seatsFor(game);

  describe(game.id, () => {
    test.each([...range(seats), null])(
      "viewer %s receives the same bytes in two matches that differ in secrets",
      async (viewer) => {
        let compared = 0;
        for (let seed = 0; compared < (LONG ? 10 : 2); seed++) {
          expect(seed).toBeLessThan(200);
          const play = new SelfPlay(game, Array(seats).fill("normal"), `secrets ${seed}`).playOut(
            seats > 1 ? 20 + ((40 + 7 * seed) % 60) : 1,
          );
          if (play.run.outcome) continue;
          const worlds = [structuredClone(play.run.state), structuredClone(play.run.state)];
          suite.scramble(worlds[1], viewer, seededRandom(seed));
          expect(JSON.stringify(worlds[0]) === JSON.stringify(worlds[1])).toBe(!!suite.open);
          const input =
            quietAction(game, suite, worlds, seats, viewer) ??
            (seats === 1 && { seat: 0, action: play.nextInput().action });
          if (!input) continue;

          const id = randomUUID();
          const matches = await Promise.all(
            servers.map((server, index) =>
              plant(server, { game, seats, id, botPaceMs: 60_000, arrange: () => worlds[index] }),
            ),
          );
          const [one, other] = await Promise.all(
            matches.map((match, index) => transcript(match, game, seats, viewer, input, index === 1)),
          );
          expect(other).toEqual(one);
          compared++;

          const told = servers[1].output + (await metrics(servers[1]));
          const secrets = [
            seedFrom("match test"),
            matches[1].hostToken,
            ...matches[1].tokens,
            "psst",
            '"hand"',
            '"secret"',
          ];
          expect(secrets.filter((secret) => told.includes(secret))).toEqual([]);
        }
      },
    );
  });
}
