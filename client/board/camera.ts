import { Viewport } from "pixi-viewport";
import { Ticker, type EventSystem } from "pixi.js";
import { between, box, type Area, type Size } from "./areas.ts";
import { ease, Tempo } from "./tempo.ts";

/** The largest zoom, in screen pixels for each board unit. */
const MAX_SCALE = 3;
/** Keeps what is framed clear of the camera's own buttons. */
const MARGIN_PX = 44;

/** Drag, pinch and wheel, within the board's edges, and moves that keep the action in view. */
export class Camera {
  readonly viewport: Viewport;
  private readonly tempo = new Tempo();
  private moves = 0;

  constructor(
    events: EventSystem,
    private readonly board: Size,
    private readonly onMove: () => void,
  ) {
    // The ticker is never started: nothing here moves except on input, or in a tween of ours.
    this.viewport = new Viewport({
      events,
      ticker: new Ticker(),
      worldWidth: board.width,
      worldHeight: board.height,
      passiveWheel: false,
    });
    this.viewport
      .drag({ wheel: false })
      .pinch()
      .wheel({ trackpadPinch: true })
      .clamp({ direction: "all", underflow: "center" });
    // Clamping reports a move of its own, and rounding can make it do so without end.
    this.viewport.on("moved", ({ type }) => void (type.startsWith("clamp") || this.settle()));
    this.viewport.on("zoomed", () => this.settle());
    this.viewport.on("drag-start", () => this.moves++).on("pinch-start", () => this.moves++);
  }

  get scale(): number {
    return this.viewport.scale.x;
  }

  get zoomedIn(): boolean {
    return this.scale > 1.02 * this.fitScale;
  }

  private get fitScale(): number {
    return Math.min(this.viewport.screenWidth / this.board.width, this.viewport.screenHeight / this.board.height);
  }

  resize({ width, height }: Size, first: boolean): void {
    const { center } = this.viewport;
    const keep = !first && this.zoomedIn;
    this.viewport.resize(width, height, this.board.width, this.board.height);
    this.viewport.clampZoom({ minScale: this.fitScale, maxScale: Math.max(MAX_SCALE, this.fitScale) });
    if (!keep) this.viewport.setZoom(this.fitScale);
    this.viewport.moveCenter(center);
    this.settle();
  }

  fit(): Promise<void> {
    return this.glide(box({ x: this.board.width / 2, y: this.board.height / 2 }, 0), this.fitScale);
  }

  zoomBy(factor: number): Promise<void> {
    return this.glide(box(this.viewport.center, 0), Math.min(MAX_SCALE, this.scale * factor));
  }

  /** Brings an area into view if it is not, zooming out only as far as it must. */
  follow(area: Area): Promise<void> {
    const { left, right, top, bottom } = this.viewport;
    const seen =
      area.x - area.width / 2 >= left &&
      area.x + area.width / 2 <= right &&
      area.y - area.height / 2 >= top &&
      area.y + area.height / 2 <= bottom;
    return seen || !this.zoomedIn ? Promise.resolve() : this.frame(area, this.scale);
  }

  /** Centres an area at the wanted scale, or at the largest that shows all of it. */
  frame(area: Area, wanted: number): Promise<void> {
    const { screenWidth, screenHeight } = this.viewport;
    const whole = Math.min((screenWidth - 2 * MARGIN_PX) / area.width, (screenHeight - 2 * MARGIN_PX) / area.height);
    return this.glide(area, Math.min(wanted, whole, MAX_SCALE));
  }

  private glide(to: Area, wanted: number): Promise<void> {
    const move = ++this.moves;
    const [from, fromScale, toScale] = [this.viewport.center, this.scale, Math.max(wanted, this.fitScale)];
    this.tempo.skipping = matchMedia("(prefers-reduced-motion: reduce)").matches;
    return this.tempo.tween(320, (progress) => {
      if (move !== this.moves || this.viewport.destroyed) return;
      this.viewport.setZoom(fromScale + (toScale - fromScale) * ease(progress));
      const { x, y } = between(from, to, ease(progress));
      this.viewport.moveCenter(x, y);
      this.settle();
    });
  }

  private settle(): void {
    this.viewport.plugins.get("clamp")?.update();
    this.onMove();
  }
}
