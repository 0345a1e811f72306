import { randomUUID } from "node:crypto";
import { firstCheckpoint } from "../../server/engine/run.ts";
import { advance } from "../../server/match/model/advance.ts";
import { Match } from "../../server/match/model/match.ts";
import { firstState } from "../../server/match/model/state.ts";
import { entryRow, newMatchRows } from "../../server/match/stored/rows.ts";
import { hash } from "../../server/platform/tokens.ts";
import { seedFrom } from "../../shared/core/random.ts";

export const NAMES = ["Ada", "Ben", "Cleo", "Dov", "Eve", "Finn"];

/**
 * The rows of a started match. `seed` fixes its dice and bots: with the same label it is the match that `SelfPlay`
 * plays, so `actions` can come from there. `arrange(state)` then changes or replaces the position, after which the
 * match plays on but no longer replays. `chat` is what seat 0 then says.
 */
export function matchRows({
  game,
  seats,
  options = {},
  seed = "test",
  actions = [],
  arrange,
  chat = [],
  seated = true,
  id = randomUUID(),
  time = Date.now(),
  ...settings
}) {
  const kinds = typeof seats === "number" ? Array(seats).fill("human") : seats;
  const tokens = kinds.map((kind, seat) => (seated && kind === "human" ? seedFrom(`token ${id} ${seat}`) : undefined));
  const hostToken = seedFrom(`host ${id}`);
  const header = {
    id,
    game: game.id,
    rulesVersion: game.rulesVersion,
    options: game.options.parse(options),
    seats: kinds,
    visibility: "public",
    botPaceMs: 0,
    clock: { kind: "none" },
    hints: false,
    seed: seedFrom(`match ${seed}`),
    botSeed: seedFrom(`bots ${seed}`),
    hostHash: hash(hostToken),
    createdAt: time,
    ...settings,
  };
  const rows = { log: [], holders: [], chat: [] };
  let step = { match: new Match(header, game, firstState(header)) };
  const add = (change) => {
    step = advance(step.match, change, time);
    rows.log.push(entryRow(step, null));
    return { match_id: id, n: step.match.state.n };
  };
  add({ type: "create" });
  for (const [seat, token] of tokens.entries()) {
    const entry = token && add({ type: "sit", seat, nonce: "", tokenHash: hash(token) });
    if (entry)
      rows.holders.push({ ...entry, seat, name: NAMES[seat], player_id: null, credential: null, ended_at: null });
  }
  for (const input of actions) add({ type: "input", ...input });
  if (arrange) {
    const { state, position } = step.match.run;
    const checkpoint = firstCheckpoint(game, arrange(state) ?? state, kinds.length, position);
    step = { match: new Match(header, game, { ...step.match.state, checkpoint }) };
    // A change with no effect, after which the match knows who is due.
    add({ type: "claim" });
  }
  for (const text of chat) {
    const entry = add({ type: "chat", seat: 0, channel: "table" });
    rows.chat.push({ ...entry, id: String(entry.n), holder: 2, name: null, author: null, player_id: null, text });
  }
  return { rows: { ...newMatchRows(step), ...rows }, match: step.match, id, tokens, hostToken };
}
