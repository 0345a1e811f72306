import { effect, signal, type ReadonlySignal } from "@preact/signals";
import { must, ranked } from "../../../shared/core/lists.ts";
import type { Mark, Sketch } from "../../../shared/protocol/planning.ts";
import { gap, type Area, type Point } from "../../board/areas.ts";
import type { Drawn } from "../../board/pencil.ts";
import type { SeatLook } from "../../board/seats.ts";
import type { Stage } from "../../board/stage.ts";
import type { Board } from "../../kit/game.ts";
import { GLYPHS } from "../../ui/controls.tsx";
import type { TableState } from "../state/table-state.ts";

/** A mark that only its maker sees bears a lock, and a commentator's a flag. Any other bears its seat's symbol. */
const PRIVATE: SeatLook = { colour: "#f4f1ea", symbol: GLYPHS.lock };
const GALLERY: SeatLook = { colour: "#ff8ad8", symbol: GLYPHS.flag };
const RULER: SeatLook = { colour: "#7fe3ff", symbol: GLYPHS.ruler };
/** A stroke that ends this far from every place, in screen pixels, draws nothing. */
const REACH_PX = 40;

/** Joins marks and the ruler to a board. It knows a game only by its list of places. */
export class DrawingBinding {
  readonly stop: () => void;
  private located: Map<string, Area> | undefined;
  private readonly stroke = signal<Mark | null>(null);

  constructor(
    private readonly table: TableState,
    readonly stage: Stage,
    private readonly board: Board,
    zoom: ReadonlySignal<number>,
  ) {
    let drawn = "[[],[]]";
    this.stop = effect(() => {
      const marks = this.marks();
      const routes = table.tools.measure.value?.routes.map((route) =>
        route.flatMap((place) => this.areas.get(place) ?? []),
      );
      const scale = marks.length > 0 ? zoom.value : undefined;
      const wanted = JSON.stringify([marks, routes ?? [], ...(scale ? [scale] : [])]);
      if (wanted === drawn) return;
      drawn = wanted;
      stage.pencil.draw(marks, routes ?? [], scale ?? 1);
      stage.invalidate();
    });
    stage.on("hover", (point) => table.tools.tool.peek() && table.tools.aim(point && this.placeAt(point)));
    stage.on("stroke", (stroke) => {
      const [from, to] = stroke ? [this.placeAt(stroke.from), this.placeAt(stroke.to)] : [null, null];
      const mark = from === null || to === null ? null : from === to ? { from } : { from, to };
      this.stroke.value = stroke?.done ? null : mark;
      if (mark && stroke?.done) table.sketches.toggle(mark);
    });
  }

  /** By place. Another program may have drawn on a place that this board does not have. */
  get areas(): ReadonlyMap<string, Area> {
    return (this.located ??= new Map(
      this.table.game.client.places.all.map((place) => [place, must(this.board.locate(place))]),
    ));
  }

  tap(point: Point): void {
    const place = this.placeAt(point);
    if (place !== null) this.table.tools.pick(place);
  }

  private placeAt(point: Point): string | null {
    const [nearest] = ranked([...this.areas], ([, { x, y }]) => -Math.hypot(x - point.x, y - point.y));
    return nearest && gap(nearest[1], point) * this.stage.camera.scale <= REACH_PX ? nearest[0] : null;
  }

  private marks(): Drawn[] {
    const { sketches, tools, session, look } = this.table;
    const lookOf = ({ channel, seat }: Omit<Sketch, "marks">): SeatLook =>
      channel === "self" ? PRIVATE : seat === null ? GALLERY : look(seat);
    const own = lookOf({ channel: sketches.channel.value, seat: session.snapshot.seat });
    const [stroke, picked, tool] = [this.stroke.value, tools.picked.value, tools.tool.value];
    const aimed = tool === "draw" && picked.length > 0 ? (tools.aimed.value ?? undefined) : undefined;
    const all: [Mark, SeatLook][] = [
      ...sketches.shown.value.flatMap((sketch) => sketch.marks.map((mark): [Mark, SeatLook] => [mark, lookOf(sketch)])),
      ...picked.map((from): [Mark, SeatLook] => [{ from, to: aimed }, tool === "ruler" ? RULER : own]),
      ...(stroke ? [[stroke, own] as [Mark, SeatLook]] : []),
    ];
    return all.flatMap(([mark, look]) => {
      const [from, to] = [this.areas.get(mark.from), this.areas.get(mark.to ?? mark.from)];
      return from && to ? { from, to: to === from ? undefined : to, look } : [];
    });
  }
}
