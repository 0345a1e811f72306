// Preloaded into a server and its threads. Each of SQLite's commits takes longer, as on a cheap host's disk.
import { createRequire } from "node:module";

const Database = createRequire(process.env.POSTERN_MAIN)("libsql");
const { exec } = Database.prototype;

Database.prototype.exec = function (sql) {
  const result = exec.call(this, sql);
  if (sql === "commit") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Number(process.env.SYNC_MS));
  return result;
};
