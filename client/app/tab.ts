import { root } from "./address.ts";

/** What outlasts a reload even where storage is refused, in the tab's history entry. */
interface Kept {
  unsaved?: [key: string, json: string][];
  /** The build that has already reloaded itself once. */
  reloaded?: string;
}

export function keptInTab(): Kept {
  return (history.state as Kept | null) ?? {};
}

function rewrite(kept: Kept, address?: string): void {
  try {
    history.replaceState(kept, "", address);
  } catch {
    // Safari refuses more than about ten a second.
  }
}

export function keepInTab(changes: Kept): void {
  rewrite({ ...keptInTab(), ...changes });
}

/** Puts what the page shows into its address, in place of any query or fragment. */
export function setQuery(query: Record<string, string>): void {
  const search = String(new URLSearchParams(query));
  rewrite(keptInTab(), location.pathname + (search && `?${search}`));
}

/** For a page that is older than its server. It reloads once a build, and only into a server that answers. */
export async function reloadOnce(): Promise<void> {
  const build = import.meta.url;
  if (keptInTab().reloaded === build) return;
  const answer = await fetch(root(), { method: "HEAD" }).catch(() => null);
  if (!answer?.ok) return;
  keepInTab({ reloaded: build });
  location.reload();
}

export function reloadIfOlderThan(serversBuild: string): void {
  const own = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
  if (own !== undefined && own !== serversBuild) void reloadOnce();
}
