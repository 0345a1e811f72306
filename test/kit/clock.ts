/** A clock that moves only when it is told to. */
export class FakeClock {
  readonly jumps = true;
  private readonly pending = new Set<{ at: number; then: () => void }>();

  constructor(private time = 1_800_000_000_000) {}

  /** Has it also move as real time does. Returns how to stop that. */
  keepPace() {
    let last = Date.now();
    const timer = setInterval(() => {
      const passed = Date.now() - last;
      last += passed;
      this.advance(passed);
    }, 5);
    return () => clearInterval(timer);
  }

  /** How many timers are set. */
  get timers() {
    return this.pending.size;
  }

  now() {
    return this.time;
  }

  after(ms, then) {
    const timer = { at: this.time + ms, then };
    this.pending.add(timer);
    return () => void this.pending.delete(timer);
  }

  advance(ms) {
    this.time += ms;
    for (const timer of [...this.pending].sort((a, b) => a.at - b.at))
      if (timer.at <= this.time && this.pending.delete(timer)) timer.then();
  }

  /** Moves on to the next timer, if there is one. */
  skip() {
    if (this.pending.size > 0)
      this.advance(Math.max(0, Math.min(...[...this.pending].map(({ at }) => at)) - this.time));
  }
}
