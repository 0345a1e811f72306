const FIRST_BYTES = 1024;

/** The keys of a match's changes so far. They lie in one buffer, which takes a sixth of a Set's room and none of the heap's. */
export class DoneKeys {
  private bytes = Buffer.alloc(FIRST_BYTES);
  private length = 0;

  constructor(keys: Iterable<string> = []) {
    for (const key of keys) this.add(key);
  }

  has(key: string): boolean {
    return this.bytes.includes(`<${key}>`);
  }

  /** A key is in base64url. */
  add(key: string): void {
    const entry = `<${key}>`;
    if (this.length + entry.length > this.bytes.length) this.bytes = Buffer.concat([this.bytes], 2 * this.bytes.length);
    this.length += this.bytes.write(entry, this.length);
  }
}
