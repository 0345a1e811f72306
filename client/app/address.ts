import { useLocation } from "preact-iso/router";

/** The site's own address, which may have a path prefix. */
export function root(): URL {
  return new URL(".", document.baseURI);
}

/** The page's `<base>` is relative, and would move with each change of address unless it is fixed first. */
export function fixRoot(): void {
  document.querySelector("base")?.setAttribute("href", root().href);
}

/** Gives a function that shows the page at a path below the root. */
export function useGo(): (path: string) => void {
  const { route } = useLocation();
  return (path) => route(root().pathname + path);
}

/** An address to give to someone else. */
export function outsideLink(path: string): string {
  return new URL(path, document.querySelector<HTMLMetaElement>("meta[name=public-url]")?.content ?? root()).href;
}

/** An id or a secret at the end of a link, without the punctuation that a sentence left after it. */
export function idIn(word: string): string {
  return word.replace(/[^\w-].*/, "");
}
