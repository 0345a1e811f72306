import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { randomAction } from "../../server/bots/levels.ts";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { library } from "../../server/cli/library.ts";
import { firstDifference } from "../../server/engine/record.ts";
import { range } from "../../shared/core/lists.ts";
import { seededRandom } from "../../shared/core/random.ts";
import { createMatch } from "./matches.ts";
import { sleep } from "./server.ts";

export const seatsFor = (game) => Math.min(3, game.seats.max);

/** The shortest of some seeded matches between bots that `wanted` accepts. `plant` with its seed gives the same dice. */
export function script(game, seats, { tries = 8, options = {}, wanted = () => true, longest = 3000 } = {}) {
  let best;
  for (const seed of range(tries)) {
    const play = new SelfPlay(game, Array(seats).fill("normal"), seed, options).playOut(
      best?.actions.length ?? longest,
    );
    if (play.run.outcome && wanted(play)) best = { game, seats, seed, options, actions: play.actions, play };
  }
  if (!best) throw new Error(`No ${game.id} match fits`);
  const { actions, play, ...match } = best;
  return { match, actions, play };
}

/** Sends a request until it is answered, as a careful program would while its server is down. */
export async function persist(send, deadline = Date.now() + 90_000) {
  for (;;) {
    const response = await send().catch(() => null);
    if (response && response.status < 502) return response;
    if (Date.now() > deadline) throw new Error(`No answer: ${response?.text}`);
    await sleep(100);
  }
}

/** Programs that play all five games at random over HTTP, and remember each action that was acknowledged. */
export class Crowd {
  readonly tables = [];
  acknowledged = 0;
  private playing = true;
  private loops = [];

  /** Each match is first loaded by one of `homes`, and then played through `server`. */
  static async gather(server, count, { pauseMs = 20, homes = [server] } = {}) {
    const crowd = new Crowd();
    for (const index of range(count)) {
      const game = library.current[index % library.current.length];
      const match = await createMatch(homes[index % homes.length], {
        game: game.id,
        seats: Array(seatsFor(game)).fill("human"),
      });
      match.server = server;
      crowd.tables.push({ match, played: [], over: false, lastAt: 0, random: seededRandom(index) });
    }
    crowd.loops = crowd.tables.map((table) => crowd.play(table, pauseMs));
    for (const loop of crowd.loops) loop.catch(() => undefined);
    return crowd;
  }

  private async play(table, pauseMs) {
    const { match, played, random } = table;
    const send = (...request) => persist(() => match.call(...request));
    for (let { due } = (await send(null, "GET", "")).body; this.playing && due.length > 0; await sleep(pauseMs)) {
      const [seat] = due;
      const snapshot = (await send(seat, "GET", "")).body;
      due = snapshot.due;
      if (!snapshot.prompt) continue;
      const body = {
        id: randomUUID(),
        promptId: snapshot.prompt.id,
        action: randomAction(snapshot.prompt.offers, random),
      };
      const response = await send(seat, "POST", "/actions", body);
      // A rule's time limit may pass while the server is down.
      if (response.status === 409 && snapshot.seats[seat].deadline !== null) continue;
      expect(response.status, response.text).toBe(200);
      played.push({ seat, action: body.action });
      this.acknowledged++;
      table.lastAt = Date.now();
      due = response.body.due;
    }
    table.over = this.playing;
  }

  /** Resolves once every unfinished match has had an action acknowledged since this call, with how long that took. */
  async moving() {
    const since = Date.now();
    const before = this.tables.map(({ played }) => played.length);
    const stuck = () =>
      this.tables.filter(({ played, over }, index) => !over && played.length < before[index] + 2).length;
    await Promise.race([expect.poll(stuck, { timeout: 90_000 }).toBe(0), Promise.all(this.loops)]);
    return Date.now() - since;
  }

  async rest() {
    this.playing = false;
    await Promise.all(this.loops);
  }

  /** Ends every match, and checks that its record replays and holds the acknowledged actions, each once and no others. */
  async audit() {
    await this.rest();
    for (const { match, played } of this.tables) {
      for (const seat of match.tokens.keys()) await persist(() => match.call(seat, "POST", "/resign"));
      const record = (await persist(() => match.call(null, "GET", "/record"))).body;
      expect(record.actions.filter(({ action }) => !action[0].startsWith("@"))).toEqual(played);
      expect(firstDifference(record, library)).toBeNull();
    }
  }
}
