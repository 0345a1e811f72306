import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { must } from "../../../shared/core/lists.ts";
import { Tempo } from "../../board/tempo.ts";

export const FRAME_MS = 70;
/** The last of a GIF's 256 colours, which leaves a pixel as it was. */
const UNCHANGED = 255;

/** Animation that moves on only when it is told to, so that a clip is as smooth from a slow device as from a fast one. */
export class FilmTempo extends Tempo {
  private waiting: (() => void)[] = [];

  get isWaiting(): boolean {
    return this.waiting.length > 0;
  }

  override get skipping(): boolean {
    return false;
  }

  nextFrame(): void {
    for (const wake of this.waiting.splice(0)) wake();
  }

  override async tween(ms: number, step: (progress: number) => void): Promise<void> {
    for (let elapsed = 0; elapsed < ms;) {
      await new Promise<void>((wake) => this.waiting.push(wake));
      elapsed += FRAME_MS;
      step(Math.min(1, elapsed / ms));
    }
  }

  override pause(ms: number): Promise<void> {
    return this.tween(ms, () => undefined);
  }
}

/** A GIF, made frame by frame. Each frame holds only the pixels that changed, which keeps it small enough for a chat. */
export class Reel {
  private readonly gif = GIFEncoder();
  private before: Uint32Array | null = null;

  add(canvas: HTMLCanvasElement, delay: number = FRAME_MS): void {
    const { width, height } = canvas;
    const pixels = new Uint32Array(must(canvas.getContext("2d")).getImageData(0, 0, width, height).data.buffer);
    const { before } = this;
    const isNew = (pixel: number, at: number): boolean => at === 0 || pixel !== before?.[at];
    const changed = new Uint8Array(pixels.filter(isNew).buffer);
    const palette = quantize(changed, UNCHANGED);
    const colours = applyPalette(changed, palette);
    let next = 0;
    const indexes = Uint8Array.from(pixels, (pixel, at) => (isNew(pixel, at) ? (colours[next++] ?? 0) : UNCHANGED));
    while (palette.length <= UNCHANGED) palette.push([0, 0, 0]);
    this.gif.writeFrame(indexes, width, height, {
      palette,
      delay,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    this.before = pixels;
  }

  finish(): Blob {
    this.gif.finish();
    return new Blob([this.gif.bytes()], { type: "image/gif" });
  }
}
