import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { explain } from "../net/api.ts";
import { t } from "../app/language.ts";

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
export function useJob(): { busy: boolean; problem: string | null; run: (job: () => Promise<unknown>) => void } {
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
