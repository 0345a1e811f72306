import { setTimeout as sleep } from "node:timers/promises";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { RESIGN } from "../../server/engine/run.ts";
import { chillon } from "../../server/games/chillon/index.ts";
import { colditz } from "../../server/games/colditz/index.ts";
import { matchRows } from "../../test/kit/rows.ts";
import { widenOffers } from "../widest-offers.ts";
import { nth, range } from "../../shared/core/lists.ts";
import type { Nuisance } from "./pest.ts";

const EMOJI = "👨‍👩‍👧‍👦".repeat(500);

const chatty = (chat: string[]): object => ({ game: chillon, seats: 2, chat });
const widest = { game: colditz, seats: 6, arrange: widenOffers };
const botMatch = { game: colditz, seats: Array(4).fill("bot:normal"), botPaceMs: 0 };

/** So many actions of Colditz, and then resignations until it is over. */
function givenUp(seed: number, actions: number): object[] {
  const play = new SelfPlay(colditz, Array(4).fill("normal"), seed).playOut(actions);
  for (const seat of play.run.seats) if (!play.run.outcome) play.perform({ seat, action: [RESIGN] });
  return play.actions;
}

export const AT_TABLES: Record<string, Nuisance> = {
  "Sends 8,000 letters as chat, ten at once": {
    pester: (pest) => pest.atOnce(10, () => pest.send("/matches/none/chat", { body: { text: "é".repeat(8000) } })),
  },
  "Pages through 8,000 entries, ten at once": {
    stored: (times) => [chatty(range(times(8000)).map(String))],
    pester: (pest, times) =>
      pest.atOnce(10, (index) => pest.send(`/matches/m0/events?only=chat&after=${(500 * index) % times(8000)}`)),
  },
  "Asks for 30 replays of 800 random moves, and hangs up": {
    stored: (times) => [
      {
        game: chillon,
        seats: 4,
        seed: 1,
        actions: new SelfPlay(chillon, Array(4).fill("random"), 1).playOut(times(800)).actions,
      },
    ],
    pester: (pest) =>
      pest.atOnce(30, () =>
        Promise.all([pest.send("/matches/m0/replay", { signal: AbortSignal.timeout(1000) }), sleep(1000)]),
      ),
  },
  "Makes 100 matches of bots with no pause": {
    async pester(pest, times) {
      for (let made = 0; made < times(100); made++)
        await pest.send("/matches", { body: { ...botMatch, game: colditz.id } });
    },
  },
  "Asks for 40 large pages and never reads them": {
    stored: (times) => [chatty(Array(times(500)).fill(EMOJI))],
    pester: (pest) => Promise.all(range(40).map(() => pest.send("/matches/m0/events", { reads: false }))),
  },
  "Chats as a spectator in ten matches": {
    stored: () => range(10).map(() => chatty([])),
    pester: (pest) =>
      pest.atOnce(10, (index) =>
        pest.send(`/matches/m${index % 10}/chat`, { body: { text: EMOJI, channel: "gallery", name: `Fan ${index}` } }),
      ),
  },
  "Asks for snapshots of Colditz, 50 at once": {
    stored: () => [{ game: colditz, seats: 6 }],
    pester: (pest) => pest.atOnce(50, () => pest.send("/matches/m0")),
  },
  "Asks for the details of 450 Colditz moves, 50 at once": {
    stored: () => [widest],
    pester(pest) {
      const token = nth(matchRows({ ...widest, id: "m0" }).tokens, 0);
      const body = { paths: ["g1", "g2", "g3", "g4"].map((guard) => ["move", guard]) };
      return pest.atOnce(50, () => pest.send("/matches/m0/details", { body, token }));
    },
  },
  "Asks for the reviews of ten matches at once": {
    stored: (times) => range(10).map((seed) => ({ game: colditz, seats: 4, seed, actions: givenUp(seed, times(200)) })),
    pester: (pest) =>
      pest.atOnce(10, (index) => Promise.all([pest.send(`/matches/m${index % 10}/review`), sleep(1000)])),
  },
  "(A restart with 500 matches of bots due)": { stored: (times) => Array(times(500)).fill(botMatch) },
};
