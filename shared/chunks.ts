/**
 * A JSON document as a flat map of small chunks, so that a change costs about as many bytes as it touches.
 * The root's key is "", and a child's is its parent's, a slash and its own name. A chunk is JSON text, or stands for a
 * split array ("a" and its length) or a split object ("o" and the JSON list of its keys).
 */
export interface ChunkSink {
  set(key: string, chunk: string): unknown;
  delete(key: string): unknown;
}

interface Written {
  text: string;
  chunk: string;
  children: Map<string, Written> | null;
}

const MAX_DEPTH = 4;
const SMALL = 40;

function childKey(parent: string, name: string): string {
  return `${parent}/${name.replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

/** Lists of plain values and sets of offered words change together, and would be longer in pieces. */
function worthSplitting(value: object, text: string): boolean {
  if (text.length <= SMALL) return false;
  if (Array.isArray(value)) return value.some((item) => typeof item === "object" && item !== null);
  return !/^\{(?:"[^"]*":\{\},?)*\}$/.test(text);
}

/** Keeps a sink equal to the latest document, touching only the chunks that differ. */
export class ChunkWriter {
  private root: Written | undefined;

  constructor(private readonly sink: ChunkSink) {}

  /** Returns whether anything changed. */
  write(document: object): boolean {
    const before = this.root;
    this.root = this.update("", document, before, 0);
    return this.root !== before;
  }

  private update(key: string, value: unknown, before: Written | undefined, depth: number): Written {
    const text = JSON.stringify(value) ?? "null";
    if (text === before?.text) return before;
    let chunk = text;
    let children: Written["children"] = null;
    if (typeof value === "object" && value !== null && depth < MAX_DEPTH && worthSplitting(value, text)) {
      children = new Map();
      for (const [name, child] of Object.entries(value)) {
        if (child === undefined && !Array.isArray(value)) continue;
        children.set(name, this.update(childKey(key, name), child, before?.children?.get(name), depth + 1));
      }
      chunk = Array.isArray(value) ? `a${value.length}` : `o${JSON.stringify([...children.keys()])}`;
    }
    if (chunk !== before?.chunk) this.sink.set(key, chunk);
    for (const [name, child] of before?.children ?? [])
      if (!children?.has(name)) this.erase(childKey(key, name), child);
    return { text, chunk, children };
  }

  private erase(key: string, written: Written): void {
    this.sink.delete(key);
    for (const [name, child] of written.children ?? []) this.erase(childKey(key, name), child);
  }
}

export function readChunks(chunks: { get(key: string): string | undefined }, key = ""): unknown {
  const chunk = chunks.get(key);
  if (chunk === undefined) throw new Error(`The chunk "${key}" is missing`);
  const child = (name: string): unknown => readChunks(chunks, childKey(key, name));
  if (chunk.startsWith("a")) return Array.from({ length: Number(chunk.slice(1)) }, (_, index) => child(String(index)));
  if (!chunk.startsWith("o")) return JSON.parse(chunk);
  return Object.fromEntries((JSON.parse(chunk.slice(1)) as string[]).map((name) => [name, child(name)]));
}
