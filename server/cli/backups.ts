import { execFile } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { Logger } from "pino";
import { repeat, type Clock } from "../platform/clock.ts";

const CHECK_MS = 600_000;
const MAIN = fileURLToPath(new URL("main.js", import.meta.url));

/** Makes one backup a day in `dataDir`/backups, in another process, and keeps the newest `days`. Returns how to stop. */
export function startBackups(dataDir: string, days: number, clock: Clock, log: Logger): () => Promise<void> {
  const folder = join(dataDir, "backups");
  return repeat(clock, CHECK_MS, async () => {
    const file = join(folder, `postern-${new Date(clock.now()).toISOString().slice(0, 10)}.db`);
    try {
      mkdirSync(folder, { recursive: true });
      chmodSync(folder, 0o700);
      if (existsSync(file)) return;
      await promisify(execFile)(process.execPath, [MAIN, "backup", file]);
      const all = readdirSync(folder).filter((name) => /^postern-\d{4}-\d\d-\d\d\.db$/.test(name));
      for (const old of all.sort().slice(0, -days)) rmSync(join(folder, old));
      log.info({ file }, "backed up");
    } catch (error) {
      log.error({ reason: (error as Error).message }, "the daily backup failed");
    }
  });
}
