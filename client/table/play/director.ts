import { box, type Area } from "../../board/areas.ts";
import type { Stage } from "../../board/stage.ts";
import type { Board } from "../../kit/game.ts";
import type { Director, Staged, Staging } from "../state/staging.ts";

/** In the board's units: the least that the beam lights. */
const SMALLEST = 150;
/** The camera shows this many times what the beam lights, and comes no closer than this scale. */
const ROOM = 2.2;
const CLOSEST = 1.35;
const COLOURS = { triumph: "#ffd978", alarm: "#ff6a3d", dread: "#c78bff" };

/** Takes a board's camera to a big moment and back, and keeps the beam on its place. */
export class BoardDirector implements Director {
  private spot: Area | null = null;
  private goBack: (() => Promise<void>) | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly board: Board,
    private readonly staging: Staging,
  ) {
    stage.on("camera", () => this.aim());
  }

  async approach({ place }: Staged): Promise<void> {
    const { camera, tempo } = this.stage;
    if (place === undefined) return;
    const area = this.board.locate(place);
    this.spot = area && box(area, Math.max(SMALLEST, area.width), Math.max(SMALLEST, area.height));
    this.aim();
    if (!this.spot) return;
    this.goBack ??= camera.bookmark(tempo);
    await camera.approach(
      box(this.spot, this.spot.width + (ROOM - 1) * SMALLEST, this.spot.height + (ROOM - 1) * SMALLEST),
      CLOSEST,
      tempo,
    );
  }

  async effect({ effect, tone }: Staged): Promise<void> {
    if (effect && this.spot) await this.stage.spectacle.play(effect, this.spot, COLOURS[tone]);
  }

  async leave(): Promise<void> {
    const { goBack } = this;
    this.spot = this.goBack = null;
    this.aim();
    await goBack?.();
  }

  private aim(): void {
    const { spot } = this;
    const { viewport, scale } = this.stage.camera;
    this.staging.beam.value = spot && box(viewport.toScreen(spot.x, spot.y), spot.width * scale, spot.height * scale);
  }
}
