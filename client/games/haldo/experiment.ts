import { computed, signal } from "@preact/signals";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { copyLand, type Tile } from "../../../shared/games/haldo/land.ts";
import { asInAMatch, readSetup, Unreadable, writeSetup, type Setup } from "../../../shared/games/haldo/notation.ts";
import type { Volley } from "../../../shared/games/haldo/view.ts";
import { clear } from "../../board/pieces.ts";
import type { Stage } from "../../board/stage.ts";
import { motionIsReduced, Tempo } from "../../board/tempo.ts";
import { askGame, explain } from "../../kit/requests.ts";
import { Animator } from "./animations.ts";
import { Countryside } from "./countryside.ts";
import { tileAt } from "./layout.ts";
import { displaced, EXAMPLES, TOOLS, type ToolName } from "./workbench.ts";

/** The laboratory's state. The set-up's text is the one source: the board and the controls read it and rewrite it. */
export class Experiment {
  readonly tempo = new Tempo();
  readonly text = signal(new URLSearchParams(location.search).get("setup") ?? EXAMPLES.tour);
  readonly tool = signal<ToolName>("knight");
  readonly result = signal<Volley | null>(null);
  readonly failure = signal<string | null>(null);
  /** What the last edit took off the board unasked. */
  readonly remark = signal<Phrase | null>(null);
  readonly flying = signal(false);
  readonly setup = computed<Setup | Unreadable>(() => {
    try {
      return readSetup(this.text.value);
    } catch (error) {
      if (error instanceof Unreadable) return error;
      throw error;
    }
  });
  private stage: Stage | null = null;
  private view: Countryside | null = null;

  attach(stage: Stage, text: (phrase: Phrase) => string): () => void {
    this.view = new Countryside(stage, text);
    this.stage = stage;
    stage.on("tap", (point) => {
      const tile = tileAt(point);
      if (tile !== undefined) this.useTool(tile);
    });
    this.draw();
    // The board may arrive after a volley, whose result must then stay.
    void this.animate(this.result.peek(), true);
    return () => {
      this.view = null;
      this.tempo.skip();
    };
  }

  /** Also puts the set-up in the address, so that a link settles an argument. */
  write(text: string): void {
    if (this.flying.peek()) return;
    this.text.value = text;
    this.result.value = this.failure.value = this.remark.value = null;
    history.replaceState(history.state, "", `${location.pathname}?${new URLSearchParams({ setup: text })}`);
    this.draw();
  }

  edit(change: (setup: Setup) => void): void {
    const setup = this.setup.peek();
    if (setup instanceof Unreadable) return;
    const changed = { ...setup, land: copyLand(setup.land) };
    change(changed);
    this.write(writeSetup(changed));
  }

  async fire(): Promise<void> {
    this.write(this.text.peek());
    this.flying.value = true;
    try {
      const result = await askGame<Volley>("haldo/volley", { setup: asInAMatch(this.text.peek()) });
      await this.animate(result, motionIsReduced());
      this.result.value = result;
    } catch (error) {
      this.failure.value = explain(error);
    } finally {
      this.flying.value = false;
    }
  }

  private useTool(tile: Tile): void {
    let remark: Phrase | null = null;
    this.edit(({ land }) => {
      const before = copyLand(land);
      TOOLS[this.tool.peek()].use(land, tile);
      remark = displaced(before, land, tile);
    });
    if (!this.flying.peek()) this.remark.value = remark;
  }

  private async animate(volley: Volley | null, atOnce: boolean): Promise<void> {
    this.tempo.skip(atOnce);
    const { view } = this;
    for (const event of volley?.events ?? [])
      if (view && view === this.view) await new Animator(view, this.tempo).play(event);
    this.stage?.invalidate();
  }

  private draw(): void {
    const setup = this.setup.peek();
    if (!this.view || setup instanceof Unreadable) return;
    clear(this.view.routes);
    this.view.set(setup.land);
    this.stage?.invalidate();
  }
}
