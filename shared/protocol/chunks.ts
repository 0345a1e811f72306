import { range } from "../core/lists.ts";

/**
 * A JSON document as a flat map of small chunks, so that a change costs about as many bytes as it touches.
 * The root's key is "", and a child's is its parent's, a slash and its own name. A chunk is one of these:
 *
 * - JSON text;
 * - "a" and a length, for an array that is split;
 * - "o" and a JSON list of names, for an object that is split;
 * - "w" and a tree of words, such as offers: `wgo(n;e;)rest;` is `{"go": {"n": {}, "e": {}}, "rest": {}}`.
 */
export interface ChunkSink {
  set(key: string, chunk: string): unknown;
  delete(key: string): unknown;
}

type Fields = Record<string, unknown>;

/** What was last written of one value. */
interface Piece {
  name: string;
  key: string;
  chunk: string;
  /** A JSON chunk's value, spelt out. The value itself may share a list with the state, and so change unseen. */
  tokens: unknown[] | null;
  parts: Piece[] | null;
}

const MAX_DEPTH = 4;
const LONGEST_WHOLE_JSON = 40;
/** Offers are compact, and a small tree of them changes all over. */
const LONGEST_WHOLE_WORDS = 400;
const [LIST, OBJECT, END] = [Symbol(), Symbol(), Symbol()];
const MARKS = /[;()]/;

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

function childKey(parent: string, name: string): string {
  return `${parent}/${name.replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

/** Appends a value's names, plain values and brackets in order. */
function spell(value: unknown, tokens: unknown[]): unknown[] {
  if (Array.isArray(value)) {
    tokens.push(LIST);
    for (const item of value) spell(item, tokens);
  } else if (isObject(value)) {
    tokens.push(OBJECT);
    for (const name in value) {
      tokens.push(name);
      spell(value[name], tokens);
    }
  }
  tokens.push(isObject(value) ? END : value);
  return tokens;
}

/** Where a value's tokens end if they start at `at`, or -1 if they differ. That is much quicker than writing JSON. */
function skip(value: unknown, tokens: unknown[], at: number): number {
  if (!isObject(value)) return tokens[at] === value ? at + 1 : -1;
  if (Array.isArray(value)) {
    if (tokens[at++] !== LIST) return -1;
    for (const item of value) if ((at = skip(item, tokens, at)) < 0) return -1;
  } else {
    if (tokens[at++] !== OBJECT) return -1;
    for (const name in value) if (tokens[at] !== name || (at = skip(value[name], tokens, at + 1)) < 0) return -1;
  }
  return tokens[at] === END ? at + 1 : -1;
}

/** Null for anything but a tree of words. */
function wordsIn(value: unknown): string | null {
  if (!isObject(value) || Array.isArray(value)) return null;
  let text = "";
  for (const word in value) {
    if (value[word] === undefined) continue;
    const next = wordsIn(value[word]);
    if (next === null || MARKS.test(word)) return null;
    text += next ? `${word}(${next})` : `${word};`;
  }
  return text;
}

function readWords(text: string): object {
  const tokens = text.matchAll(/([^;()]*)([;()])/g);
  const branch = (): object => {
    const words: [string, object][] = [];
    for (let token = tokens.next().value; token && token[2] !== ")"; token = tokens.next().value)
      words.push([token[1] ?? "", token[2] === "(" ? branch() : {}]);
    return Object.fromEntries(words);
  };
  return branch();
}

/** Lists of plain values and of plain words change together, and would be longer in pieces. */
function worthSplitting(value: Fields, chunk: string): boolean {
  if (chunk.startsWith("w")) return chunk.length > LONGEST_WHOLE_WORDS && chunk.includes("(");
  return chunk.length > LONGEST_WHOLE_JSON && (!Array.isArray(value) || value.some(isObject));
}

const newPiece = (name: string, key: string): Piece => ({ name, key, chunk: "", tokens: null, parts: null });

/** Keeps a sink equal to the latest document, touching only the chunks that differ. */
export class ChunkWriter {
  private readonly root = newPiece("", "");
  private touched = false;

  constructor(private readonly sink: ChunkSink) {}

  /** Returns whether anything changed. */
  write(document: object): boolean {
    this.touched = false;
    this.update(this.root, document, 0);
    return this.touched;
  }

  /** What is split stays so while it is an object or an array. */
  private update(piece: Piece, value: unknown, depth: number): void {
    if (piece.parts && isObject(value)) return this.split(piece, value, depth);
    if (piece.tokens && skip(value, piece.tokens, 0) >= 0) return;
    const words = wordsIn(value);
    const chunk = words ? `w${words}` : (JSON.stringify(value) ?? "null");
    if (isObject(value) && depth < MAX_DEPTH && worthSplitting(value, chunk)) return this.split(piece, value, depth);
    for (const part of piece.parts ?? []) this.erase(part);
    piece.parts = null;
    // A list that has grown keeps room to grow further, and a copy does not.
    piece.tokens = words ? null : spell(value, []).slice();
    this.set(piece, chunk);
  }

  private split(piece: Piece, value: Fields, depth: number): void {
    if (this.updateParts(piece, value, depth)) return;
    const isList = Array.isArray(value);
    const names = isList ? range(value.length) : Object.keys(value).filter((name) => value[name] !== undefined);
    const left = new Map(piece.parts?.map((part) => [part.name, part]));
    piece.tokens = null;
    piece.parts = names.map(String).map((name) => {
      const part = left.get(name) ?? newPiece(name, childKey(piece.key, name));
      left.delete(name);
      return part;
    });
    for (const part of left.values()) this.erase(part);
    this.set(piece, isList ? `a${names.length}` : `o${JSON.stringify(names)}`);
    this.updateParts(piece, value, depth);
  }

  /** Gives up, and returns false, on finding that the value has other parts than the piece. */
  private updateParts({ chunk, parts }: Piece, value: Fields, depth: number): boolean {
    if (!parts || Array.isArray(value) !== chunk.startsWith("a")) return false;
    let index = 0;
    if (Array.isArray(value)) {
      if (value.length !== parts.length) return false;
      for (const part of parts) this.update(part, value[index++], depth + 1);
      return true;
    }
    for (const name in value) {
      const child = value[name];
      if (child === undefined) continue;
      const part = parts[index++];
      if (part?.name !== name) return false;
      this.update(part, child, depth + 1);
    }
    return index === parts.length;
  }

  private set(piece: Piece, chunk: string): void {
    if (chunk === piece.chunk) return;
    piece.chunk = chunk;
    this.sink.set(piece.key, chunk);
    this.touched = true;
  }

  private erase({ key, parts }: Piece): void {
    this.sink.delete(key);
    for (const part of parts ?? []) this.erase(part);
  }
}

export function readChunks(chunks: { get(key: string): string | undefined }, key = ""): unknown {
  const chunk = chunks.get(key);
  if (chunk === undefined) throw new Error(`The chunk "${key}" is missing`);
  const child = (name: string): unknown => readChunks(chunks, childKey(key, name));
  if (chunk.startsWith("w")) return readWords(chunk.slice(1));
  if (chunk.startsWith("a"))
    return range(Number(chunk.slice(1)))
      .map(String)
      .map(child);
  if (!chunk.startsWith("o")) return JSON.parse(chunk);
  return Object.fromEntries((JSON.parse(chunk.slice(1)) as string[]).map((name) => [name, child(name)]));
}

/** Sets the chunks that a frame has changed, and deletes those that it gives as null. */
export function applyChunks(chunks: Map<string, string>, changes: Record<string, string | null>): void {
  for (const [key, chunk] of Object.entries(changes)) {
    if (chunk === null) chunks.delete(key);
    else chunks.set(key, chunk);
  }
}
