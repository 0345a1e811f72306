/** Gives what the search with this key found before, or runs it. It serves one state, since states change in place. */
export type Reuse = <T>(key: string, search: () => T) => T;

export function newReuse(): Reuse {
  const found = new Map<string, unknown>();
  return <T>(key: string, search: () => T): T => {
    if (!found.has(key)) found.set(key, search());
    return found.get(key) as T;
  };
}
