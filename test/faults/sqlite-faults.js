// Preloaded into a test's server. Told `{kind, call}` over the IPC channel, it makes that call to SQLite fail.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import Database from "libsql";

const { exec, prepare } = Database.prototype;
const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${process.pid}`, `--fsize=${bytes}:`]);
const ioError = () => Object.assign(new Error("disk I/O error"), { code: "SQLITE_IOERR" });

/** The first two are SQLite's own errors. A file has no link to cut, so the others stand for a failing disk. */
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
};

let trap = null;

function counted(call) {
  if (!trap || --trap.call > 0) return call();
  const { kind } = trap;
  trap = null;
  return FAULTS[kind](call);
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
  process.send({ left: trap?.call ?? 0 });
  trap = next.kind ? next : null;
});
