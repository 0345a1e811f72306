import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../app/language.ts";
import { explain, server } from "../net/api.ts";
import { follow, type Load } from "../net/follow.ts";

export interface Loaded<T> {
  value?: T;
  error?: unknown;
}

export interface Resource<T> extends Loaded<T> {
  /** Loads it again, or by another `load`, with the old value on show meanwhile. A failure is thrown. */
  reload: (load?: Load<T>) => Promise<void>;
}

/**
 * Loads something, and again when a dependency changes. It `follows` a resource of the server's for as long as the page
 * is in view, or "always".
 */
export function useLoad<T>(load: Load<T>, dependencies: unknown[], follows: boolean | "always" = false): Resource<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    let current = new AbortController();
    function start(): void {
      current.abort();
      const { signal } = (current = new AbortController());
      const follower = {
        value: (value: T) => void (signal.aborted || setLoaded({ value })),
        error: (error: unknown) => void (signal.aborted || setLoaded(({ value }) => ({ value, error }))),
      };
      if (follows) void follow(load, follower, signal, follows === "always");
      else load(server()).then(follower.value, follower.error);
    }
    const comeBack = (): void => void (follows && !document.hidden && start());
    setLoaded({});
    start();
    document.addEventListener("visibilitychange", comeBack);
    return () => {
      current.abort();
      document.removeEventListener("visibilitychange", comeBack);
    };
  }, dependencies);
  return { ...loaded, reload: async (again = load) => setLoaded({ value: await again(server()) }) };
}

export function Await<T>({
  load,
  children,
}: {
  load: Loaded<T>;
  children: (value: NonNullable<T>) => ComponentChildren;
}): JSX.Element {
  if (load.value !== undefined && load.value !== null) return <>{children(load.value)}</>;
  return load.error ? <Problem text={explain(load.error)} /> : <p class="loading">{t("loading")}</p>;
}

export function Problem({ text }: { text: string | null }): JSX.Element | null {
  return text === null ? null : (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}

/** Runs one job at a time for a form, and keeps its error for showing. */
export function useJob(): {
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
      .catch((error: unknown) => setProblem(explain(error)))
      .finally(() => setBusy(false));
  };
  return { busy, problem, run };
}
