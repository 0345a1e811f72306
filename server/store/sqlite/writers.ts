import { Worker } from "node:worker_threads";
import { SqliteFile } from "./file.ts";
import { obey, type Order, type Reply } from "./orders.ts";

/** Has the connection that writes. It is given one order at a time. */
export interface Writer {
  send(order: Order): Promise<Reply>;
}

export interface Place {
  path: string;
  inode: number;
}

/** For a command, which has nobody to keep waiting. */
export function writerHere({ path, inode }: Place): Writer {
  const file = new SqliteFile(path, inode);
  return { send: (order) => obey(file, order) };
}

/** Waits for the disk in a thread of its own. If that dies, its order fails, and the next transaction starts another. */
export class WriterThread implements Writer {
  private worker: Worker | null = null;
  private answer: (reply: Reply) => void = () => undefined;
  private inTransaction = false;

  /** `script` is the built server/cli/store-worker.ts. */
  constructor(
    private readonly script: URL,
    private readonly place: Place,
  ) {}

  async send(order: Order): Promise<Reply> {
    if (order.type === "rollback") this.inTransaction = false;
    // A new thread would run the rest of the transaction as if it were whole.
    if (this.inTransaction && !this.worker) return { error: { message: "the transaction has ended" } };
    const worker = (this.worker ??= this.start());
    const reply = await new Promise<Reply>((resolve) => {
      this.answer = resolve;
      worker.postMessage(order);
    });
    if ((order.type === "begin" || order.type === "commit") && !("error" in reply))
      this.inTransaction = order.type === "begin";
    if (order.type === "close") await worker.terminate();
    return reply;
  }

  private start(): Worker {
    let message = "the writer's thread has stopped";
    return new Worker(this.script, { workerData: this.place })
      .on("message", (reply: Reply) => this.answer(reply))
      .on("error", (error: Error) => (message += ` (${error.message})`))
      .on("exit", () => {
        this.worker = null;
        this.answer({ error: { message } });
      });
  }
}
