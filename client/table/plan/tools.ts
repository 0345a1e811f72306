import { batch, computed, signal, type ReadonlySignal } from "@preact/signals";
import type { Measure, Places } from "../../kit/game.ts";
import type { Position } from "../state/playback.ts";
import type { Sketches } from "./sketches.ts";

export type Tool = "draw" | "ruler";

/** The pencil and the ruler. While one is in hand, picking a place on the board is for it, and plays nothing. */
export class Tools {
  readonly tool = signal<Tool | null>(null);
  /** The places picked so far. */
  readonly picked = signal<readonly string[]>([]);
  /** Where the pointer or the keyboard's cursor is. */
  readonly aimed = signal<string | null>(null);
  /** It follows the position, so a way that opens or closes shows at once. */
  readonly measure = computed<Measure | null>(() => {
    const [from, to = this.aimed.value] = this.picked.value;
    if (this.tool.value !== "ruler" || from === undefined) return null;
    return this.places.measure(this.shown.value.view.table, from, to === from ? null : to);
  });

  constructor(
    private readonly places: Places,
    private readonly shown: ReadonlySignal<Position>,
    private readonly sketches: Sketches,
  ) {}

  take(tool: Tool | null): void {
    batch(() => {
      this.tool.value = tool;
      this.picked.value = [];
      this.aimed.value = null;
    });
  }

  aim(place: string | null): void {
    this.aimed.value = place;
  }

  pick(place: string): void {
    const [from, to] = this.picked.peek();
    if (from === undefined || to !== undefined) this.picked.value = [place];
    else if (this.tool.peek() === "ruler") this.picked.value = place === from ? [] : [from, place];
    else {
      this.picked.value = [];
      this.sketches.toggle(place === from ? { from } : { from, to: place });
    }
  }

  stepBack(): void {
    if (this.picked.peek().length > 0) this.picked.value = [];
    else this.take(null);
  }
}
