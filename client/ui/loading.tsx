import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Postern } from "../../shared/client.ts";
import { t } from "../app/language.ts";
import { explain, LOCKED_OUT, longPollClient, refusedAs, type Meanings } from "../net/api.ts";

export interface Loaded<T> {
  value?: T;
  error?: unknown;
}

/** Loads again when a dependency changes, and every `refreshMs` while the page is in view. */
export function useLoad<T>(load: () => Promise<T>, dependencies: unknown[], refreshMs?: number): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    let wanted = true;
    const run = (): void => {
      load().then(
        (value) => wanted && setLoaded({ value }),
        (error: unknown) => wanted && setLoaded((before) => ({ value: before.value, error })),
      );
    };
    setLoaded({});
    run();
    const timer = refreshMs ? setInterval(() => document.hidden || run(), refreshMs) : undefined;
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, dependencies);
  return loaded;
}

const RETRY_MS = 3000;

/**
 * Follows something by long polling, while the page is in view, or `evenHidden`. `load` waits for a `version` other than `after`.
 * It stops when that is gone, or the visitor is locked out.
 */
export function useWatch<T extends { version: string }>(
  load: (server: Postern, after?: string) => Promise<T>,
  dependencies: unknown[],
  { evenHidden = false } = {},
): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    let watch = new AbortController();
    async function follow(stop: AbortSignal): Promise<void> {
      for (let after: string | undefined; !stop.aborted;) {
        try {
          const value = await load(longPollClient(stop), after);
          after = value.version;
          if (!stop.aborted) setLoaded({ value });
          if (document.hidden && !evenHidden) return;
        } catch (error) {
          if (!stop.aborted) setLoaded(({ value }) => ({ value, error }));
          // A poll that was cut off with its session is asked once more, since a stranger may see the same.
          const wasCutOff = after !== undefined && refusedAs(error, "unauthorized");
          after = undefined;
          if (wasCutOff) continue;
          if (refusedAs(error, "not_found", ...LOCKED_OUT)) return;
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        }
      }
    }
    function restart(): void {
      watch.abort();
      watch = new AbortController();
      void follow(watch.signal);
    }
    const comeBack = (): void => void (document.hidden || restart());
    restart();
    document.addEventListener("visibilitychange", comeBack);
    return () => {
      watch.abort();
      document.removeEventListener("visibilitychange", comeBack);
    };
  }, dependencies);
  return loaded;
}

export function Await<T>({
  load,
  meanings,
  children,
}: {
  load: Loaded<T>;
  meanings?: Meanings;
  children: (value: NonNullable<T>) => ComponentChildren;
}): JSX.Element {
  if (load.value !== undefined && load.value !== null) return <>{children(load.value)}</>;
  return load.error ? <Problem text={explain(load.error, meanings)} /> : <p class="loading">{t("loading")}</p>;
}

export function Problem({ text }: { text: string | null }): JSX.Element | null {
  return text === null ? null : (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}

/** Runs one job at a time for a form, and keeps its error for showing. */
export function useJob(meanings?: Meanings): {
  busy: boolean;
  problem: string | null;
  run: (job: () => Promise<unknown>) => void;
} {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const run = (job: () => Promise<unknown>): void => {
    if (busy) return;
    setBusy(true);
    setProblem(null);
    job()
      .catch((error: unknown) => setProblem(explain(error, meanings)))
      .finally(() => setBusy(false));
  };
  return { busy, problem, run };
}
