export const DAY_MS = 86_400_000;

export interface Clock {
  /** Set if the time can jump while the process runs on. Otherwise a jump means that the process was frozen. */
  readonly jumps?: boolean;
  now(): number;
  /** Calls `then` once, after at least so long. Returns how to cancel that. */
  after(ms: number, then: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, then) {
    const timer = setTimeout(then, ms);
    return () => clearTimeout(timer);
  },
};

/** Calls `then` at each interval, from one interval on. Returns how to stop. */
export function every(clock: Clock, ms: number, then: () => void): () => void {
  const tick = (): void => {
    cancel = clock.after(ms, tick);
    then();
  };
  let cancel = clock.after(ms, tick);
  return () => cancel();
}

/** Resolves when the time is up, or at once when the signal is aborted. */
export function pause(clock: Clock, ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve();
    const stop = (): void => {
      cancel();
      signal.removeEventListener("abort", stop);
      resolve();
    };
    const cancel = clock.after(ms, stop);
    signal.addEventListener("abort", stop);
  });
}

/** Runs `round` again and again, with a pause between. Returns how to stop it, which waits for the last round. */
export function repeat(clock: Clock, ms: number, round: (stopped: AbortSignal) => Promise<void>): () => Promise<void> {
  const stop = new AbortController();
  const running = (async () => {
    while (!stop.signal.aborted) {
      await round(stop.signal);
      await pause(clock, ms, stop.signal);
    }
  })();
  return () => {
    stop.abort();
    return running;
  };
}
