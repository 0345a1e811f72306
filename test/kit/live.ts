import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { pino } from "pino";
import { expect, onTestFinished } from "vitest";
import { Thinker } from "../../server/bots/thinker.ts";
import { library } from "../../server/cli/library.ts";
import { TablePolicy } from "../../server/club/matches/table-policy.ts";
import { Archive, isForArchive } from "../../server/match/archive/archive.ts";
import { replayFrames } from "../../server/match/archive/replay.ts";
import { CommandRunner } from "../../server/match/commands/run.ts";
import { LiveMatch } from "../../server/match/live/live-match.ts";
import { Lobby } from "../../server/match/lobby.ts";
import { MatchReader } from "../../server/match/stored/reader.ts";
import { CredentialWatch } from "../../server/platform/credentials.ts";
import { Metrics } from "../../server/platform/metrics.ts";
import { Rates } from "../../server/platform/rates.ts";
import { JsonBytes } from "../../server/platform/json-bytes.ts";
import { BackgroundWork } from "../../server/platform/background-work.ts";
import { hash } from "../../server/platform/tokens.ts";
import { openSqlite } from "../../server/store/sqlite.ts";
import { Uptime } from "../../server/store/uptime.ts";
import { COMMANDS } from "../../shared/protocol/commands.ts";
import { FakeClock } from "./clock.ts";
import { matchRows } from "./rows.ts";
import { ownFolder } from "./server.ts";

/** A live match on a real store and a fake clock, with no server and no socket. It takes what `matchRows` takes. */
export async function liveMatch(description, { limits = false } = {}) {
  const [clock, background, metrics, errors] = [new FakeClock(), new BackgroundWork(), new Metrics(), []];
  const log = pino({ level: "error" }, { write: (line) => errors.push(line) });
  const store = await openSqlite(ownFolder());
  const { rows, id, tokens } = matchRows({ time: clock.now(), ...description });
  await store.insert(rows);
  const reader = new MatchReader(store, library, background, log);
  const outages = new Uptime({ store, clock, log, shared: false });
  const parts = { store, clock, outages, thinker: new Thinker("", 0), background, metrics, log };
  const live = new LiveMatch(parts, await reader.load(id), new Set());
  const rates = new Rates(limits, background);
  const credentials = new CredentialWatch(async (ids) => ids, clock);
  const commands = new CommandRunner(
    {
      store,
      rates,
      clock,
      credentials,
      policy: new TablePolicy(store, clock),
      lobby: new Lobby(library.current, library, store, clock, log),
    },
    metrics,
  );
  const replayer = async (task) => Buffer.from(JSON.stringify({ frames: replayFrames(library, task) }));
  const archive = new Archive(reader, { find: () => undefined }, replayer, rates, credentials, clock);
  onTestFinished(async () => {
    await live.change(() => live.close()).catch(() => undefined);
    await store.close();
    expect(errors).toEqual([]);
  });

  /** `who` is a seat, null for a spectator, or a principal. */
  async function ask(who, type, fields = {}, { signal = new AbortController().signal, address = "here" } = {}) {
    const principal =
      typeof who === "number" ? { kind: "token", tokenHash: hash(tokens[who]) } : (who ?? { kind: "spectator" });
    const [caller, request] = [
      { principal, address, account: principal.id && { id: principal.id, name: null } },
      { ...COMMANDS[type].takes.parse(fields), type },
    ];
    if (!isForArchive(request)) return commands.run(live, { caller, request }, signal);
    const answer = await archive.read(id, request, { caller, signal });
    return answer instanceof JsonBytes ? JSON.parse(Buffer.from(answer.bytes).toString()) : answer;
  }

  const act = (seat, action) =>
    ask(seat, "action", { id: randomUUID(), promptId: live.match.run.promptId(seat), action });

  /** Lets the match do what it can at this time. */
  async function settle() {
    for (let turns = 0; turns < 4; turns++) await live.read(() => setImmediate()).catch(() => undefined);
  }

  /** Lets time pass, from one timer to the next, until the condition holds. */
  async function until(condition) {
    for (let timers = 0; await settle(), !condition(); timers++) {
      expect(timers).toBeLessThan(20_000);
      clock.skip();
    }
  }

  return { live, store, clock, background, tokens, ask, act, settle, until };
}
