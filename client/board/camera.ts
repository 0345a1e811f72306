import { Viewport } from "pixi-viewport";
import { Ticker, type EventSystem } from "pixi.js";
import { between, box, type Area, type Point, type Size } from "./areas.ts";
import { ease, motionIsReduced, Tempo } from "./tempo.ts";

/** The largest zoom, in screen pixels for each board unit. */
const MAX_SCALE = 3;
/** Keeps what is framed clear of the camera's own buttons. */
const MARGIN_PX = 44;

/** Drag, pinch and wheel, within the board's edges, and moves that keep the action in view. */
export class Camera {
  readonly viewport: Viewport;
  private readonly tempo = new Tempo();
  private moves = 0;
  /** What `hold` keeps in view, until the player or the action moves the camera. */
  private held: { area: Area; scale: number } | null = null;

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
      .drag({ wheel: false, mouseButtons: "left-middle" })
      .pinch()
      .wheel({ trackpadPinch: true })
      .clamp({ direction: "all", underflow: "center" });
    // Clamping reports a move of its own, and rounding can make it do so without end.
    this.viewport.on("moved", ({ type }) => void (type.startsWith("clamp") || this.settle()));
    this.viewport.on("zoomed", () => this.settle());
    for (const gesture of ["drag-start", "pinch-start", "wheel"]) this.viewport.on(gesture, () => this.letGo());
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
    const keep = !first && this.zoomedIn;
    this.viewport.resize(width, height, this.board.width, this.board.height);
    this.viewport.clampZoom({ minScale: this.fitScale, maxScale: Math.max(MAX_SCALE, this.fitScale) });
    if (!keep) this.viewport.setZoom(this.fitScale);
    // The top left corner stays, so that a bar which grows below moves nothing under a finger.
    this.settle();
    if (this.held && !this.shows(this.held.area)) this.hold(this.held.area, this.held.scale);
  }

  /** A finger that draws must not also move the board. */
  allowDrag(allowed: boolean): void {
    if (allowed) this.viewport.plugins.resume("drag");
    else this.viewport.plugins.pause("drag");
  }

  fit(): Promise<void> {
    return this.glide(box({ x: this.board.width / 2, y: this.board.height / 2 }, 0), this.fitScale);
  }

  zoomBy(factor: number): Promise<void> {
    return this.glide(box(this.viewport.center, 0), Math.min(MAX_SCALE, this.scale * factor));
  }

  /** Brings an area into view if it is not, zooming out only as far as it must. */
  follow(area: Area): Promise<void> {
    return this.shows(area) || !this.zoomedIn ? Promise.resolve() : this.approach(area, this.scale);
  }

  /** Glides to an area, at the wanted scale or at the largest that shows all of it. */
  approach(area: Area, wanted: number, tempo?: Tempo): Promise<void> {
    return this.glide(area, this.scaleFor(area, wanted), tempo);
  }

  /** Gives the way back to what is in view now. */
  bookmark(tempo: Tempo): () => Promise<void> {
    const [centre, scale] = [box(this.viewport.center, 0), this.zoomedIn ? this.scale : 0];
    return () => (this.viewport.destroyed ? Promise.resolve() : this.glide(centre, scale, tempo));
  }

  /**
   * Centres what is to be picked, and keeps it in view. It cuts and does not glide, because a target that moves
   * cannot be aimed at.
   */
  hold(area: Area, wanted: number): void {
    this.letGo();
    this.held = { area, scale: wanted };
    this.place(area, this.scaleFor(area, wanted));
  }

  /** Zooms at once, and leaves a point where it is on the screen. */
  magnify(point: Point, scale: number): void {
    this.letGo();
    this.place(between(point, this.viewport.center, this.scale / scale), scale);
  }

  shows({ x, y, width, height }: Area): boolean {
    const { left, right, top, bottom } = this.viewport;
    return x - width / 2 >= left && x + width / 2 <= right && y - height / 2 >= top && y + height / 2 <= bottom;
  }

  /** The wanted scale, or the largest that shows all of the area. */
  private scaleFor(area: Area, wanted: number): number {
    const { screenWidth, screenHeight } = this.viewport;
    const whole = Math.min((screenWidth - 2 * MARGIN_PX) / area.width, (screenHeight - 2 * MARGIN_PX) / area.height);
    return Math.max(this.fitScale, Math.min(wanted, whole, MAX_SCALE));
  }

  /** Ends any move of ours, and gives the number of the next. */
  private letGo(): number {
    this.held = null;
    return ++this.moves;
  }

  /** On another `tempo`, the move is hurried and skipped with that one's animations. */
  private glide(to: Area, wanted: number, tempo: Tempo = this.tempo): Promise<void> {
    const move = this.letGo();
    const [from, fromScale, toScale] = [this.viewport.center, this.scale, Math.max(wanted, this.fitScale)];
    this.tempo.skip(motionIsReduced());
    return tempo.tween(320, (progress) => {
      if (move !== this.moves || this.viewport.destroyed) return;
      this.place(between(from, to, ease(progress)), fromScale + (toScale - fromScale) * ease(progress));
    });
  }

  private place({ x, y }: Point, scale: number): void {
    this.viewport.setZoom(scale);
    this.viewport.moveCenter(x, y);
    this.settle();
  }

  private settle(): void {
    this.viewport.plugins.get("clamp")?.update();
    this.onMove();
  }
}
