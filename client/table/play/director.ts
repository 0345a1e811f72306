import { box, type Area } from "../../board/areas.ts";
import type { Stage } from "../../board/stage.ts";
import type { BigMoment, Board } from "../../kit/game.ts";
import type { Director, Staged, Staging } from "../state/staging.ts";

/** In the board's units: the least that the beam lights. */
const SMALLEST = 150;
/** The camera shows this many times what the beam lights, and comes no closer than this scale. */
const ROOM = 2.2;
const CLOSEST = 1.35;
const COLOURS = { triumph: "#ffd978", alarm: "#ff6a3d", dread: "#c78bff" };

/** What the beam lights of a place. */
export function spotAt(board: Board, place: string): Area | null {
  const area = board.locate(place);
  return area && box(area, Math.max(SMALLEST, area.width), Math.max(SMALLEST, area.height));
}

export async function playEffect(stage: Stage, spot: Area | null, { effect, tone }: BigMoment): Promise<void> {
  if (effect && spot) await stage.spectacle.play(effect, spot, COLOURS[tone]);
}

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
    this.spot = spotAt(this.board, place);
    this.aim();
    if (!this.spot) return;
    this.goBack ??= camera.bookmark(tempo);
    await camera.approach(
      box(this.spot, this.spot.width + (ROOM - 1) * SMALLEST, this.spot.height + (ROOM - 1) * SMALLEST),
      CLOSEST,
      tempo,
    );
  }

  effect(moment: Staged): Promise<void> {
    return playEffect(this.stage, this.spot, moment);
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
