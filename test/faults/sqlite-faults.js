// Preloaded into a test's server. Told `{kind, call}` over the IPC channel, it makes that call to SQLite fail.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { getEnvironmentData, isMainThread, setEnvironmentData } from "node:worker_threads";
import Database from "libsql";

const { exec, prepare } = Database.prototype;
const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${process.pid}`, `--fsize=${bytes}:`]);
const ioError = () => Object.assign(new Error("disk I/O error"), { code: "SQLITE_IOERR" });

/** The first two are SQLite's own errors. A file has no link to cut, so the next two stand for a failing disk. */
const FAULTS = {
  locked(call) {
    const other = new Database(join(process.env.DATA_DIR, "postern.db"));
    try {
      exec.call(other, "pragma busy_timeout = 0; begin immediate");
    } catch {
      // The server has the lock itself, so nothing can keep it waiting.
    }
    const unlock = () => {
      if (other.inTransaction) exec.call(other, "rollback");
      other.close();
    };
    try {
      const result = call();
      unlock();
      return result;
    } catch (error) {
      // Longer than the server goes on trying.
      setTimeout(unlock, 1700);
      throw error;
    }
  },
  full(call) {
    limitFiles(1024);
    try {
      return call();
    } finally {
      limitFiles("unlimited");
    }
  },
  cut() {
    throw ioError();
  },
  unanswered(call) {
    call();
    throw ioError();
  },
  // In a worker, this ends only the thread.
  fatal: () => process.exit(1),
  "fatal once done"(call) {
    call();
    process.exit(1);
  },
};

const KINDS = Object.keys(FAULTS);

/** The calls still to go, and the kind's index. The main thread reads and the writer's writes, so they share it. */
const trap = getEnvironmentData("trap") ?? new Int32Array(new SharedArrayBuffer(8));
setEnvironmentData("trap", trap);

function counted(call) {
  const kind = KINDS[trap[1]];
  if (isMainThread && kind.startsWith("fatal")) return call();
  return Atomics.sub(trap, 0, 1) === 1 ? FAULTS[kind](call) : call();
}

Database.prototype.exec = function (sql) {
  return counted(() => exec.call(this, sql));
};
Database.prototype.prepare = function (sql) {
  const statement = prepare.call(this, sql);
  for (const method of ["run", "all"]) {
    const real = statement[method].bind(statement);
    statement[method] = (parameters) => counted(() => real(parameters));
  }
  return statement;
};

// Each message is answered with how many calls the trap before it still had to go.
process.on("message", (next) => {
  process.send({ left: Math.max(0, Atomics.exchange(trap, 0, 0)) });
  if (next.kind) [trap[1], trap[0]] = [KINDS.indexOf(next.kind), next.call];
});
