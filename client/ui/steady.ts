import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { must } from "../../shared/core/lists.ts";

/** Lets an element grow but not shrink until `spell`, the window or the font changes, so that the board beside it stays put. */
export function useSteadyHeight<T extends HTMLElement>(spell: unknown): RefObject<T | null> {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    const element = must(ref.current);
    const release = (): void => void element.style.removeProperty("--tallest");
    const watcher = new ResizeObserver(() =>
      element.style.setProperty("--tallest", `${element.getBoundingClientRect().height}px`),
    );
    watcher.observe(element);
    addEventListener("resize", release);
    document.fonts.addEventListener("loadingdone", release);
    return () => {
      watcher.disconnect();
      removeEventListener("resize", release);
      document.fonts.removeEventListener("loadingdone", release);
      release();
    };
  }, [spell]);
  return ref;
}
