export const ease = (progress: number): number => progress * progress * (3 - 2 * progress);

/** The clock of all animation. It runs faster when play is ahead, and can be skipped. */
export class Tempo {
  speed = 1;
  /** While set, every tween jumps to its end. */
  skipping = false;
  /** Called after each step of a tween, to ask for a redraw. */
  onStep: () => void = () => undefined;

  /** Calls `step` each frame with a progress from 0 to 1, and always last with 1. */
  async tween(ms: number, step: (progress: number) => void): Promise<void> {
    let progress = 0;
    for (let last = performance.now(); progress < 1;) {
      if (!this.skipping && !document.hidden) await nextFrame();
      const now = performance.now();
      progress = this.skipping || document.hidden ? 1 : Math.min(1, progress + ((now - last) * this.speed) / ms);
      last = now;
      step(progress);
      this.onStep();
    }
  }

  /** A wait that draws nothing. */
  async pause(ms: number): Promise<void> {
    for (let left = ms; left > 0 && !this.skipping && !document.hidden; left -= 40 * this.speed) {
      await new Promise((resolve) => setTimeout(resolve, 40));
    }
  }
}

/** A tab that is hidden meanwhile gets no frames, so a timer stands behind. */
function nextFrame(): Promise<unknown> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, 100);
    requestAnimationFrame(() => resolve(clearTimeout(timer)));
  });
}
