import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { nth } from "./lists.ts";

export interface Random {
  /** One six-sided die. In a match, every die must appear, in order, in the `dice` field of a public event. */
  die(): number;
  /** From 0 up to, and not including, `bound`. */
  int(bound: number): number;
  pick<T>(list: readonly T[]): T;
  /** Shuffles in place, and returns the same list. */
  shuffle<T>(list: T[]): T[];
}

/** How many 32-bit words each of the two streams has given out. */
export interface StreamPosition {
  dice: number;
  cards: number;
}

const WORDS_PER_BLOCK = 8;
const WORD_VALUES = 2 ** 32;

/** Block `i` is SHA-256(key ‖ "name:i"), read as eight big-endian words. */
class Stream {
  private block = -1;
  private words: DataView = new DataView(new ArrayBuffer(0));

  constructor(
    private readonly key: Uint8Array,
    private readonly name: string,
    public position: number,
  ) {}

  /** Words in the last, incomplete span of `bound` are thrown away, which removes modulo bias. */
  below(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORD_VALUES) throw new RangeError(`Bad bound ${bound}`);
    const limit = WORD_VALUES - (WORD_VALUES % bound);
    for (;;) {
      const word = this.next();
      if (word < limit) return word % bound;
    }
  }

  private next(): number {
    const block = Math.floor(this.position / WORDS_PER_BLOCK);
    if (block !== this.block) {
      this.words = new DataView(sha256(concatBytes(this.key, utf8ToBytes(`${this.name}:${block}`))).buffer);
      this.block = block;
    }
    return this.words.getUint32(4 * (this.position++ % WORDS_PER_BLOCK));
  }
}

/** Dice have a stream to themselves, so that a match's nth die can be checked without knowing its rules. */
export class KeyedRandom implements Random {
  private readonly dice: Stream;
  private readonly cards: Stream;

  constructor(key: Uint8Array, from: StreamPosition = { dice: 0, cards: 0 }) {
    this.dice = new Stream(key, "dice", from.dice);
    this.cards = new Stream(key, "cards", from.cards);
  }

  get position(): StreamPosition {
    return { dice: this.dice.position, cards: this.cards.position };
  }

  die(): number {
    return this.dice.below(6) + 1;
  }

  int(bound: number): number {
    return this.cards.below(bound);
  }

  pick<T>(list: readonly T[]): T {
    return nth(list, this.int(list.length));
  }

  shuffle<T>(list: T[]): T[] {
    for (let last = list.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      const item = list[last] as T;
      list[last] = list[other] as T;
      list[other] = item;
    }
    return list;
  }
}

/** SHA-256 of the bytes that the hex seed spells. */
export function hashSeed(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/** The key of a match's streams: SHA-256(seed ‖ the seats' nonces as a compact JSON array). */
export function matchKey(seed: string, nonces: readonly string[]): Uint8Array {
  return sha256(concatBytes(hexToBytes(seed), utf8ToBytes(JSON.stringify(nonces))));
}

/** A 32-byte hex seed that follows from a label. */
export function seedFrom(label: string | number): string {
  return bytesToHex(sha256(utf8ToBytes(String(label))));
}

/** Repeatable randomness for bots, art and tests. */
export function seededRandom(label: string | number, from?: StreamPosition): KeyedRandom {
  return new KeyedRandom(sha256(utf8ToBytes(String(label))), from);
}
