/** An action, or the start of one, such as `["walk", "10,2"]`. */
export type Path = readonly string[];

/** Everything that a seat may do. An action is a path from the root to an empty node. */
export interface Offers {
  readonly [word: string]: Offers;
}

export const LEAF: Offers = Object.freeze({});

export function isLeaf(offers: Offers): boolean {
  if (offers === LEAF) return true;
  for (const _word in offers) return false;
  return true;
}

/**
 * A choice among words, each followed by `then` (by nothing, if left out). A word whose `then` is null is dropped,
 * and a choice with no words left is null, so a branch that leads nowhere is never taken for an action.
 */
export function oneOf<W extends string | number>(words: Iterable<W>, then?: (word: W) => Offers | null): Offers | null {
  let offers: Record<string, Offers> | null = null;
  for (const word of words) {
    const next = then ? then(word) : LEAF;
    if (next) (offers ??= {})[String(word)] = next;
  }
  return offers;
}

/** `oneOf` for fixed words: `menu({ roll: LEAF, dig: canDig && oneOf(cells) })`. */
export function menu(branches: Record<string, Offers | null | false>): Offers | null {
  return oneOf(Object.keys(branches), (word) => branches[word] || null);
}

/** What follows a path, or null when it is not offered. Safe on words from outside, such as `__proto__`. */
export function follow(offers: Offers | null, path: Path): Offers | null {
  let node = offers;
  for (const word of path) node = node && Object.hasOwn(node, word) ? (node[word] ?? null) : null;
  return node;
}

/** Whether the path is a whole action. */
export function isOffered(offers: Offers | null, path: Path): boolean {
  const node = follow(offers, path);
  return path.length > 0 && node !== null && isLeaf(node);
}

/** The words that can come after a path. */
export function nextWords(offers: Offers | null, path: Path = []): string[] {
  return Object.keys(follow(offers, path) ?? LEAF);
}

/** Every whole action that starts with a path. */
export function allActions(offers: Offers | null, path: Path = []): Path[] {
  const below = (node: Offers, at: Path): Path[] =>
    isLeaf(node) ? [at] : Object.entries(node).flatMap(([word, next]) => below(next, [...at, word]));
  const start = follow(offers, path);
  return start ? below(start, path) : [];
}
