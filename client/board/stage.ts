import "pixi.js/unsafe-eval";
import "pixi.js/events";
import { Container, EventEmitter, Ticker, WebGLRenderer } from "pixi.js";
import type { Area, Point, Size } from "./areas.ts";
import { Camera } from "./camera.ts";
import { Marks } from "./marks.ts";
import { DISPLAY_FONT, TEXT_FONT } from "./paint.ts";
import { Pencil } from "./pencil.ts";
import { watchPointer } from "./pointer.ts";
import { Spectacle } from "./spectacle.ts";
import type { Tempo } from "./tempo.ts";

/** The GPU moves a render group as one thing, so panning does no work for each piece. */
const LAYER = { eventMode: "none", isRenderGroup: true } as const;

interface StageEvents {
  tap: [point: Point, touch: boolean];
  /** A drag with the right button, or after a long press. Null calls it off. */
  stroke: [stroke: { from: Point; to: Point; done: boolean } | null];
  hover: [point: Point | null];
  /** After a lost WebGL context. Textures that were drawn on the GPU are gone, so the stage must be made anew. */
  restored: [];
  camera: [];
}

/** A board's canvas. It draws only when asked, and at most once a frame. */
export class Stage extends EventEmitter<StageEvents> {
  /** The game draws here, in its own units. */
  readonly world = new Container(LAYER);
  readonly marks = new Marks(LAYER);
  /** Above the highlights: for pieces, routes and previews. */
  readonly above = new Container(LAYER);
  readonly pencil = new Pencil(LAYER);
  readonly camera: Camera;
  readonly spectacle: Spectacle;
  private readonly stopRedrawing: () => void;
  private readonly root = new Container();
  private readonly watcher: ResizeObserver;
  private frame: number | null = null;
  /** Kept, as Safari collects a query that nothing refers to. */
  private ratio: MediaQueryList | undefined;
  private destroyed = false;

  private constructor(
    private readonly renderer: WebGLRenderer,
    private readonly host: HTMLElement,
    size: Size,
    readonly tempo: Tempo,
  ) {
    super();
    this.camera = new Camera(renderer.events, size, () => {
      host.classList.toggle("zoomed", this.camera.zoomedIn);
      this.emit("camera");
      this.invalidate();
    });
    this.spectacle = new Spectacle(tempo, this.root);
    this.root.addChild(this.camera.viewport).addChild(this.world, this.marks, this.above, this.pencil, this.spectacle);
    this.stopRedrawing = tempo.steps.subscribe(() => this.invalidate());
    host.prepend(renderer.canvas);
    renderer.canvas.addEventListener("webglcontextrestored", () => this.emit("restored"));
    this.listen(renderer.canvas);
    this.resize(true);
    this.watcher = new ResizeObserver(() => this.resize(false));
    this.watcher.observe(host);
    this.followPixelRatio();
  }

  /** Rejects where there is no WebGL. */
  static async create(host: HTMLElement, size: Size, tempo: Tempo): Promise<Stage> {
    const renderer = new WebGLRenderer();
    const fonts = [DISPLAY_FONT, TEXT_FONT].map((family) =>
      document.fonts.load(`700 16px ${family}`).catch(() => null),
    );
    const options = {
      antialias: true,
      backgroundAlpha: 0,
      autoDensity: true,
      resolution: devicePixelRatio,
      skipExtensionImports: true,
    };
    await Promise.all([renderer.init(options), ...fonts]);
    // Pixi's own ticker would wake the page every frame, only to look for hovers that we find ourselves.
    Ticker.system.stop();
    return new Stage(renderer, host, size, tempo);
  }

  /** Asks for a redraw. Tweens, `Board.show` and `Board.preview` are followed by one anyway. */
  invalidate(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = null;
      if (!this.destroyed) this.renderer.render(this.root);
    });
  }

  destroy(): void {
    this.destroyed = true;
    this.stopRedrawing();
    this.watcher.disconnect();
    this.root.destroy({ children: true });
    this.renderer.destroy({ removeView: true });
  }

  private resize(first: boolean): void {
    const [width, height] = [Math.max(1, this.host.clientWidth), Math.max(1, this.host.clientHeight)];
    this.renderer.resize(width, height, devicePixelRatio);
    this.camera.resize({ width, height }, first);
    // Resizing blanks the canvas, so waiting for the next frame would flicker.
    this.renderer.render(this.root);
  }

  private listen(canvas: HTMLCanvasElement): void {
    const onBoard = ({ clientX, clientY }: MouseEvent): Point => {
      const { left, top } = canvas.getBoundingClientRect();
      return this.camera.viewport.toWorld(clientX - left, clientY - top);
    };
    watchPointer(canvas, {
      tap: (event, touch) => this.emit("tap", onBoard(event), touch),
      stroke: (stroke) => {
        this.camera.allowDrag(stroke?.done ?? true);
        this.emit("stroke", stroke && { from: onBoard(stroke.from), to: onBoard(stroke.to), done: stroke.done });
      },
      hover: (event) => this.emit("hover", event && onBoard(event)),
    });
  }

  /** A move to another monitor changes the pixel ratio, and nothing else. */
  private followPixelRatio(): void {
    const changed = (): void => {
      if (this.destroyed) return;
      this.resize(false);
      this.followPixelRatio();
    };
    this.ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.ratio.addEventListener("change", changed, { once: true });
  }

  /** A picture of an area, on a canvas of its own. It leaves the camera there, so it is for a stage that nobody sees. */
  photograph({ x, y, width, height }: Area): HTMLCanvasElement {
    const { canvas, screen, resolution } = this.renderer;
    const scale = Math.min(screen.width / width, screen.height / height);
    this.camera.viewport.scale.set(scale);
    this.camera.viewport.position.set((width / 2 - x) * scale, (height / 2 - y) * scale);
    this.renderer.render(this.root);
    const copy = document.createElement("canvas");
    [copy.width, copy.height] = [width * scale * resolution, height * scale * resolution];
    copy.getContext("2d")?.drawImage(canvas, 0, 0);
    return copy;
  }
}
