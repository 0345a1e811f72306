import { computed, effect, signal } from "@preact/signals";
import { nth, ranked, unique } from "../../../shared/core/lists.ts";
import type { Moment } from "../../../shared/protocol/club/review.ts";
import { around, gap, type Area, type Point } from "../../board/areas.ts";
import type { Stage } from "../../board/stage.ts";
import type { Board, Scene, Target } from "../../kit/game.ts";
import { samePath, startsWith } from "../../kit/paths.ts";
import { DrawingBinding } from "../plan/drawing-binding.ts";
import { previewLine } from "../review/marks.ts";
import type { TableState } from "../state/table-state.ts";
import { BoardDirector } from "./director.ts";
import { enlarged, FINGER_PX, TINY_PX } from "./finger.ts";

/** How far beside a target a pick still counts, in screen pixels. */
const SLACK_PX = { touch: 12, mouse: 2 };
const ZOOM_STEP = 1.15;
const SMALL_SCREEN = "(pointer: coarse), (max-width: 700px)";
/** More marks of change than this would hide the board. */
const MOST_CHANGES = 10;
/** What the camera closes in on keeps this many times its own width around it. */
const MARGIN = 3;

/** Joins a game's board to the table: drawing, highlights, picking and tips. */
export class BoardBinding {
  readonly targets = computed<Target[]>(() => {
    const scene = this.table.scene.value;
    return scene.offers && !this.table.tools.tool.value
      ? this.board.targets(scene).filter(({ path }) => !this.table.guide.misleads(path))
      : [];
  });
  /** The targets as they are lit. On a small screen, small ones are lit larger than they are. */
  readonly lit = computed<Target[]>(() =>
    this.screen.matches ? enlarged(this.targets.value, this.zoom.value) : this.targets.value,
  );
  readonly drawing: DrawingBinding;
  readonly stop: () => void;

  private readonly screen = matchMedia(SMALL_SCREEN);
  /** The camera's scale, in steps, so that a pinch does not redraw the highlights in every frame. */
  private readonly zoom = signal(1);
  private scaleBefore: number | null = null;
  private following = false;

  constructor(
    private readonly table: TableState,
    readonly stage: Stage,
    private readonly board: Board,
  ) {
    const { playback, picking } = table;
    const drawing = (draw: () => void): (() => void) =>
      effect(() => {
        draw();
        stage.invalidate();
      });
    const due = computed(() => playback.shown.value.live?.prompt?.due === true);
    const targetKey = computed(() => JSON.stringify([due.value, this.targets.value.map(({ path }) => path)]));
    const reframe = (): void => this.bringIntoView(this.targets.peek(), due.peek());
    this.screen.addEventListener("change", reframe);
    const stops = [
      // Only a new position redraws the board. A change of draft in mid-animation would pull pieces back.
      playback.shown.subscribe(() => {
        board.show(table.sceneOnBoard());
        stage.invalidate();
        table.notices.explain(null);
      }),
      drawing(() =>
        stage.marks.set(
          "target",
          this.lit.value.map(({ area }) => area),
        ),
      ),
      drawing(() => this.preview()),
      drawing(() => this.markPlace(table.spotlight.place.value)),
      drawing(() => this.markChanges()),
      drawing(() => this.followPieces()),
      targetKey.subscribe(reframe),
      () => this.screen.removeEventListener("change", reframe),
      playback.animateWith((event) => board.animate(event, table.sceneOnBoard())),
      playback.staging.directWith(new BoardDirector(stage, board, playback.staging)),
      () => picking.hover(null),
    ];
    const noteZoom = (): void =>
      void (this.zoom.value = ZOOM_STEP ** Math.floor(Math.log(stage.camera.scale) / Math.log(ZOOM_STEP)));
    noteZoom();
    stage.on("camera", noteZoom);
    stage.on("hover", (point) => this.hover(point));
    stage.on("tap", (point, touch) => this.tap(point, touch));
    this.drawing = new DrawingBinding(table, stage, board, this.zoom);
    stops.push(this.drawing.stop);
    this.stop = () => stops.forEach((stop) => stop());
  }

  private preview(): void {
    const { picking, scene, timeline } = this.table;
    const moment = timeline.moment.value;
    if (moment && moment.line[0]?.view.table === scene.value.table) return this.showBetter(moment, scene.value);
    const path = picking.pointed.value;
    const detail = picking.detail.value;
    const description = detail && samePath(detail.path, path) ? detail.description : null;
    this.board.preview(path, description, scene.value);
    const leadsThere = ({ path: own }: Target): boolean => path !== null && startsWith(path, own);
    this.stage.marks.set(
      "pointed",
      this.lit.value.filter(leadsThere).map(({ area }) => area),
    );
  }

  private showBetter({ line }: Moment, scene: Scene): void {
    const areas = previewLine(line, this.board, scene);
    this.stage.marks.set("pointed", areas);
    if (areas.length > 0) this.closeIn(areas);
  }

  private followPieces(): void {
    const { game, spotlight, playback } = this.table;
    const seat = spotlight.followed.value;
    const places = seat === null ? [] : (game.client.piecesOf?.(seat, playback.shown.value.view.table) ?? []);
    const areas = places.flatMap((place) => this.board.locate(place) ?? []);
    this.stage.marks.set("followed", areas);
    if (areas.length > 0) this.closeIn(areas);
    else if (this.following) void this.stage.camera.fit();
    this.following = areas.length > 0;
  }

  private closeIn(areas: Area[]): void {
    const all = around(areas);
    const margin = 2 * MARGIN * Math.min(...areas.map(({ width }) => width));
    void this.stage.camera.approach({ ...all, width: all.width + margin, height: all.height + margin }, 1);
  }

  private markChanges(): void {
    const places = unique(this.table.recap.lines.value.flatMap(({ line }) => line?.place ?? [])).slice(-MOST_CHANGES);
    this.stage.marks.set(
      "changed",
      places.flatMap((place) => this.board.locate(place) ?? []),
    );
  }

  private markPlace(place: string | null): void {
    const area = place === null ? null : this.board.locate(place);
    this.stage.marks.set("place", area ? [area] : []);
    if (area) void this.stage.camera.follow(area);
  }

  /**
   * On a small screen the camera closes in until the targets are big enough for a finger, and draws back when the turn
   * has passed. In a guided match it frames those that are advised.
   */
  private bringIntoView(targets: Target[], due: boolean): void {
    const { camera } = this.stage;
    const advised = targets.filter(({ path }) => this.table.guide.advises(path));
    const areas = (advised.length > 0 ? advised : targets).filter(({ aside }) => !aside).map(({ area }) => area);
    if (!this.screen.matches) {
      if (due && areas.length > 0 && !camera.shows(around(areas))) camera.hold(around(areas), camera.scale);
    } else if (due && areas.length > 0) {
      const scale = FINGER_PX / Math.min(...areas.map(({ width }) => width));
      const { scene, session } = this.table;
      const surroundings = this.board.surroundings?.(scene.peek(), session.snapshot.puzzle?.goal);
      const framed = around(surroundings ? [...areas, surroundings] : areas);
      this.scaleBefore ??= camera.scale;
      camera.hold(framed, scale);
    } else if (!due && this.scaleBefore !== null) {
      void camera.zoomBy(this.scaleBefore / camera.scale);
      this.scaleBefore = null;
    }
  }

  /** Of targets that overlap, the smallest is meant. */
  private targetAt(point: Point, slackPx: number): Target | undefined {
    const lit = this.lit.peek();
    const near = this.targets
      .peek()
      .filter((_, index) => gap(nth(lit, index).area, point) * this.stage.camera.scale <= slackPx);
    return ranked(
      near,
      ({ area }) => -1000 * gap(area, point) - area.width - Math.hypot(area.x - point.x, area.y - point.y) / 1000,
    )[0];
  }

  private hover(point: Point | null): void {
    const { picking, scene, notices } = this.table;
    const path = (point && this.targetAt(point, SLACK_PX.mouse)?.path) ?? null;
    picking.hover(path);
    notices.explain((point && this.board.inspect(point, scene.peek())?.tip) ?? null);
  }

  private tap(point: Point, touch: boolean): void {
    const { picking, playback, tools, session, timeline, scene, notices } = this.table;
    if (tools.tool.peek()) return this.drawing.tap(point);
    const target = this.targetAt(point, touch ? SLACK_PX.touch : SLACK_PX.mouse);
    const spot = this.board.inspect(point, scene.peek());
    if (touch) notices.explain(spot?.tip ?? null, true);
    if (target) return this.pick(target, point, touch);
    if (playback.busy.peek()) return playback.skip();
    if (session.snapshot.seat === null || timeline.replay.peek() || session.snapshot.status !== "playing") return;
    if (spot?.attempt) picking.explain(spot.attempt);
  }

  /** When a finger puts up a target that is too small for it, the camera closes in so that a slip can be put right. */
  private pick({ path, area }: Target, point: Point, touch: boolean): void {
    const { picking } = this.table;
    const { camera } = this.stage;
    picking.choose(path, touch);
    if (touch && !picking.pending.peek() && picking.armed.peek() && area.width * camera.scale < TINY_PX)
      camera.magnify(point, FINGER_PX / area.width);
  }
}
