import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** An answer that is JSON already, because it is large or because many requests share it. */
export class JsonBytes<Value = unknown> {
  /** Only for the compiler. */
  declare readonly holds: Value;
  private zipped: Promise<Uint8Array> | undefined;

  constructor(readonly bytes: Uint8Array) {}

  gzipped(): Promise<Uint8Array> {
    return (this.zipped ??= promisify(gzip)(this.bytes));
  }
}
