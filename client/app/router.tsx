import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { ROOT } from "../net/api.ts";

const here = (): string[] => location.pathname.slice(ROOT.pathname.length).split("/").filter(Boolean);

/** The parts of the address below the site's root, such as ["m", id]. */
export const route = signal(here());
addEventListener("popstate", () => (route.value = here()));

export function go(path: string): void {
  history.pushState(null, "", new URL(path, ROOT));
  route.value = here();
  scrollTo(0, 0);
}

/** An address to give to someone else. */
export function outsideLink(path: string): string {
  return new URL(path, document.querySelector<HTMLMetaElement>("meta[name=public-url]")?.content ?? ROOT).href;
}

export function Link({
  to,
  ...rest
}: {
  to: string;
  class?: string;
  "aria-label"?: string;
  children: ComponentChildren;
}): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return <a href={new URL(to, ROOT).href} onClick={follow} {...rest} />;
}
