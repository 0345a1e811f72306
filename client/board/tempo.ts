import { signal } from "@preact/signals";

export const ease = (progress: number): number => progress * progress * (3 - 2 * progress);

export function motionIsReduced(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** The clock of all animation. It runs faster when play is ahead, and can be skipped. */
export class Tempo {
  private speed = 1;
  private skipped = false;
  /** Counts the steps of tweens, each of which wants a redraw. */
  readonly steps = signal(0);

  get skipping(): boolean {
    return this.skipped || document.hidden;
  }

  setSpeed(speed: number): void {
    this.speed = speed;
  }

  /** While on, every tween jumps to its end. */
  skip(on: boolean = true): void {
    this.skipped = on;
  }

  /** Calls `step` each frame with a progress from 0 to 1, and always last with 1. */
  async tween(ms: number, step: (progress: number) => void): Promise<void> {
    let progress = 0;
    for (let last = performance.now(); progress < 1;) {
      if (!this.skipping) await nextFrame();
      const now = performance.now();
      progress = this.skipping ? 1 : Math.min(1, progress + ((now - last) * this.speed) / ms);
      last = now;
      step(progress);
      this.steps.value = this.steps.peek() + 1;
    }
  }

  /** A wait that draws nothing. */
  async pause(ms: number): Promise<void> {
    for (let left = ms; left > 0 && !this.skipping; left -= 40 * this.speed) {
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
