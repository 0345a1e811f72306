import { useState } from "preact/hooks";
import { useLoad, type Loaded } from "../../ui/loading.tsx";

/** A list that the server gives a page at a time. `more` is null once it has all come. */
export function usePages<T extends { next: string | null }>(
  load: (next?: string) => Promise<T>,
  dependencies: unknown[],
): { first: Loaded<T>; pages: T[]; more: (() => Promise<void>) | null } {
  const first = useLoad(() => load(), dependencies);
  const [later, setLater] = useState<{ after?: T; pages: T[] }>({ pages: [] });
  const rest = later.after === first.value ? later.pages : [];
  const pages = first.value ? [first.value, ...rest] : [];
  const next = pages.at(-1)?.next;
  return {
    first,
    pages,
    more: next ? async () => setLater({ after: first.value, pages: [...rest, await load(next)] }) : null,
  };
}
