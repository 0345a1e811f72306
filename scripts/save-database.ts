// Saves a small database for the upgrade test: `npx tsx scripts/save-database.ts test/fixtures/databases/NNN`.
// Run it once for each new migration. A saved one is never made again once it is released.
import { mkdtempSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pino } from "pino";
import { library } from "../server/cli/library.ts";
import { RESIGN } from "../server/engine/run.ts";
import { createMatch } from "../server/matches/lobby.ts";
import { Match } from "../server/matches/match.ts";
import { Metrics } from "../server/matches/metrics.ts";
import { snapshotFor } from "../server/matches/snapshots.ts";
import { hash } from "../server/matches/tokens.ts";
import { backUpSqlite, openSqlite } from "../server/store/sqlite.ts";
import { seededRandom } from "../shared/core/random.ts";
import { newMatch } from "../shared/protocol/requests.ts";

const target = resolve(process.argv[2]);
const scratch = mkdtempSync(join(tmpdir(), "postern-"));
const store = await openSqlite(scratch);
const services = {
  library,
  offered: library.current.map(({ id }) => id),
  store,
  metrics: new Metrics(),
  log: pino({ level: "silent" }),
};
const random = seededRandom("database");
const saved = [];

for (const game of library.current) {
  for (const finished of [false, true]) {
    const seats = Array(Math.min(2, game.seats.max)).fill("human");
    const { id } = await createMatch(services, newMatch.parse({ game: game.id, seats }));
    const match = await Match.load(services, id);
    const tokens = seats.map((_, seat) => `token-${seat}`);
    for (const [seat, token] of tokens.entries()) {
      await match.commit({
        type: "sit",
        seat,
        name: `Player ${seat + 1}`,
        nonce: `nonce ${seat}`,
        tokenHash: hash(token),
      });
    }
    await match.commit({ type: "chat", seat: 0, name: "Player 1", channel: "table", text: "Grüße 👋" });
    const { run } = match.course;
    for (let count = 0; count < (seats.length > 1 ? 12 : 1) && !run.outcome; count++) {
      const [seat] = run.due;
      await match.commit({ type: "input", seat, action: game.bot.moves(run.state, seat, random)[0] });
    }
    for (const seat of run.seats)
      if (finished && !run.outcome) await match.commit({ type: "input", seat, action: [RESIGN] });
    const { status, seq, view } = snapshotFor(match, 0);
    if ((status === "finished") !== finished) throw new Error(`${game.id} ended too soon. Run this again.`);
    saved.push({ id, tokens, status, seq, view });
  }
}

mkdirSync(target, { recursive: true });
backUpSqlite(scratch, join(target, "postern.db"));
writeFileSync(join(target, "matches.json"), `${JSON.stringify(saved)}\n`);
await store.close();
rmSync(scratch, { recursive: true });
