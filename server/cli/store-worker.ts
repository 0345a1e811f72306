import { parentPort, workerData } from "node:worker_threads";
import { must } from "../../shared/core/lists.ts";
import { SqliteFile } from "../store/sqlite/file.ts";
import { obey, type Order } from "../store/sqlite/orders.ts";
import type { Place } from "../store/sqlite/writers.ts";

// The thread that writes to SQLite.

const { path, inode } = workerData as Place;
const [file, port] = [new SqliteFile(path, inode), must(parentPort)];

port.on("message", (order: Order) => void obey(file, order).then((reply) => port.postMessage(reply)));
// The process lives on, so nothing else would free the lock.
process.on("exit", () => file.discard());
