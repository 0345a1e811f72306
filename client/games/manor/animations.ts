import { Graphics } from "pixi.js";
import { SIDE, type Direction } from "../../../shared/core/compass.ts";
import { QUARTERS, type Spin } from "../../../shared/games/manor/cards.ts";
import type { Hop, ManorEvent } from "../../../shared/games/manor/events.ts";
import { cellsOf, distance, turnedRoom, type Cell, type Line } from "../../../shared/games/manor/house.ts";
import { must, nth } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { between, type Point } from "../../board/areas.ts";
import { glowSprite, iconSprite } from "../../board/paint.ts";
import { appear, clear, lift, ripple, vanish, walk } from "../../board/pieces.ts";
import { ease, type Tempo } from "../../board/tempo.ts";
import { ICONS, lookAs } from "./faces.ts";
import { areaOf, centreOf, doorArea, PITCH, towards } from "./layout.ts";
import { nookOf, QUARTER, type Mansion } from "./mansion.ts";
import { SIGILS } from "./sigils.ts";

const CHAOS_LIGHT = "#c78bff";
const GOLD = "#ffd666";
const CARD_BACK = "M126 66H386V446H126Z";

/** The frame of light around a struck line. */
export function lineLight(line: Line): Graphics {
  const { x, y, width, height } = areaOf(cellsOf(line));
  const frame = new Graphics();
  const outline = (): Graphics => frame.roundRect(x - width / 2 - 5, y - height / 2 - 5, width + 10, height + 10, 8);
  outline().fill({ color: CHAOS_LIGHT, alpha: 0.16 });
  for (const glow of [22, 13, 5]) outline().stroke({ color: CHAOS_LIGHT, width: glow, alpha: 5 / glow });
  return frame;
}

export class Animator {
  constructor(
    private readonly mansion: Mansion,
    private readonly tempo: Tempo,
  ) {}

  async play(event: ManorEvent): Promise<unknown> {
    const { mansion, tempo } = this;
    switch (event.type) {
      case "entered":
        mansion.people[event.seat] = { at: event.cell, look: lookAs(event.seat, event.character) };
        mansion.draw();
        return appear(tempo, mansion.pawn(event.seat));
      case "turnBegan":
        mansion.active = event.seat;
        return mansion.draw();
      case "chaosDrawn":
        clear(mansion.omen);
        if (event.card.kind === "blackout") mansion.darkness.visible = true;
        return event.card.kind === "tremor" && this.shake(mansion.house.flatMap((room, cell) => (room ? [cell] : [])));
      case "lineStruck": {
        const light = mansion.omen.addChild(lineLight(event.line));
        return tempo.tween(420, (progress) => (light.alpha = progress));
      }
      case "chaosSpared":
        return tempo.pause(300);
      case "roomsHopped":
        return Promise.all([this.shake(event.stuck), this.hop(event.hops)]).then(() => this.land(event.hops));
      case "lineShunted":
        return this.shunt(event);
      case "roomMoved":
        return this.hop([event.hop]).then(() => this.land([event.hop]));
      case "roomsTurned":
        return this.spin(event.cells, event.spin);
      case "roomRotated":
        return this.spin([event.cell], event.spin);
      case "roomBroken":
        await this.shake([event.cell]);
        return this.sink([event.cell]);
      case "roomPlaced":
        mansion.house[event.cell] = event.room;
        mansion.draw();
        return appear(tempo, mansion.room(event.cell), 340);
      case "walked":
      case "slipped":
      case "pushed":
        return this.travel(event);
      case "barricaded":
      case "unbarred":
        mansion.change(event.cell, (room) => ({ ...room, barred: room.barred ^ SIDE[event.side] }));
        return ripple(tempo, mansion.effects, doorArea(event.cell, event.side), 40, "#dba565");
      case "chalked":
        mansion.change(event.cell, (room) => ({ ...room, colour: event.colour }));
        return ripple(tempo, mansion.effects, centreOf(event.cell), 70, SIGILS[event.colour].bright);
      case "stole":
        return this.fly(
          event.card ? ICONS[event.card] : CARD_BACK,
          this.placeOf(event.victim),
          this.placeOf(event.seat),
        );
      case "hexed":
        return this.fly(ICONS.hex, this.placeOf(event.by), this.placeOf(event.seat), CHAOS_LIGHT);
      case "chilled":
        return ripple(tempo, mansion.effects, this.placeOf(event.seat), 60, "#bfe9ff");
      case "ritualDone":
        return this.ritual(event);
      case "keysUsed":
        return Promise.all(
          [-9, 9].map((x) =>
            this.fly(ICONS.key, this.placeOf(event.seat), towards(centreOf(event.cell), "E", x), GOLD),
          ),
        );
      case "stopped":
        return ripple(tempo, mansion.effects, this.placeOf(event.seat), 80, "#ff6b5a");
      case "escaped":
        await lift(tempo, mansion.pawn(event.seat), centreOf(event.cell), 400);
        return Promise.all([this.flare([event.cell], 260, GOLD), vanish(tempo, mansion.pawn(event.seat), 700)]);
      case "vanished":
        return vanish(tempo, mansion.pawn(event.seat));
      default:
    }
  }

  private placeOf(seat: Seat): Point {
    const { x, y } = this.mansion.pawn(seat);
    return { x, y };
  }

  private async shake(cells: Cell[]): Promise<void> {
    if (cells.length === 0) return;
    await this.tempo.tween(320, (progress) => {
      for (const cell of cells)
        this.mansion.room(cell).rotation = 0.06 * Math.sin(progress * 6 * Math.PI) * (1 - progress);
    });
  }

  /** Puts a room at a point, with those who ride in it. */
  private carry({ from, riders }: Hop, point: Point, scale: number, alpha = 1): void {
    const room = this.mansion.room(from);
    Object.assign(room, { position: point, scale, alpha, zIndex: scale });
    for (const seat of riders) Object.assign(this.mansion.pawn(seat), { position: nookOf(seat, point), scale, alpha });
  }

  /** A room that has others to clear rises higher. They set off one after another, in the rules' order. */
  private hop(hops: Hop[]): Promise<unknown> {
    return Promise.all(
      hops.map(async (hop, index) => {
        const rise = distance(hop.from, hop.to) > 1 ? 0.3 : 0.08;
        await this.tempo.pause(index * 110);
        await this.tempo.tween(480, (progress) => {
          this.carry(
            hop,
            between(centreOf(hop.from), centreOf(hop.to), ease(progress)),
            1 + rise * Math.sin(Math.PI * progress),
          );
        });
      }),
    );
  }

  private land(hops: Hop[]): void {
    const { mansion } = this;
    const rooms = hops.map(({ from }) => must(mansion.house[from]));
    for (const { from } of hops) mansion.house[from] = null;
    hops.forEach(({ to, riders }, index) => {
      mansion.house[to] = nth(rooms, index);
      for (const seat of riders) mansion.put(seat, to);
    });
    mansion.draw();
  }

  private async shunt({ hops, edge, fate, direction }: ManorEvent & { type: "lineShunted" }): Promise<void> {
    const leaving = hops.find(({ from }) => from === edge) ?? { from: edge, to: edge, riders: [] };
    await this.tempo.tween(700, (progress) => {
      for (const hop of hops)
        if (hop !== leaving) this.carry(hop, between(centreOf(hop.from), centreOf(hop.to), ease(progress)), 1);
      if (fate === "fell") this.tumble(leaving, direction, progress);
      else if (progress < 0.5)
        this.carry(leaving, towards(centreOf(edge), direction, ease(progress) * PITCH), 1, 1 - 2 * progress);
      else
        this.carry(
          leaving,
          towards(centreOf(leaving.to), direction, (ease(progress) - 1) * PITCH),
          1,
          2 * progress - 1,
        );
    });
    if (fate === "fell") this.mansion.house[edge] = null;
    this.land(hops);
  }

  private tumble(hop: Hop, direction: Direction, progress: number): void {
    this.carry(
      hop,
      towards(centreOf(hop.from), direction, ease(progress) * PITCH * 0.7),
      1 - 0.85 * progress ** 2,
      1 - progress ** 4,
    );
    this.mansion.room(hop.from).rotation = 1.4 * progress ** 2;
  }

  private async spin(cells: Cell[], spin: Spin): Promise<void> {
    const { mansion } = this;
    await this.tempo.tween(560, (progress) => {
      for (const cell of cells) {
        mansion.room(cell).shell.rotation = QUARTERS[spin] * QUARTER * ease(progress);
        mansion.room(cell).scale.set(1 - 0.25 * Math.sin(Math.PI * progress));
      }
    });
    for (const cell of cells) mansion.house[cell] = turnedRoom(must(mansion.house[cell]), QUARTERS[spin]);
    mansion.draw();
  }

  private async sink(cells: Cell[]): Promise<void> {
    await this.tempo.tween(380, (progress) => {
      for (const cell of cells)
        Object.assign(this.mansion.room(cell), {
          scale: 1 - progress ** 2,
          rotation: progress ** 2,
          alpha: 1 - progress ** 3,
        });
    });
    for (const cell of cells) this.mansion.house[cell] = null;
    this.mansion.draw();
  }

  private async travel({ type, seat, route }: Extract<ManorEvent, { route: Cell[] }>): Promise<void> {
    const [pawn, end] = [this.mansion.pawn(seat), must(route.at(-1))];
    const nook = nookOf(seat, centreOf(end));
    if (type === "slipped") await lift(this.tempo, pawn, nook);
    else await walk(this.tempo, pawn, [...route.map(centreOf), nook], 130, type === "pushed" ? 16 : 4);
    this.mansion.put(seat, end);
  }

  private async fly(icon: string, from: Point, to: Point, colour = "#fff6e0"): Promise<void> {
    const sprite = this.mansion.effects.addChild(iconSprite(icon, 46, colour));
    sprite.position = from;
    await lift(this.tempo, sprite, to, 550);
    sprite.destroy();
  }

  private async flare(cells: Cell[], radius: number, colour: string): Promise<void> {
    const glows = cells.map((cell) =>
      Object.assign(this.mansion.effects.addChild(glowSprite(radius, `${colour}ff`)), {
        position: centreOf(cell),
        alpha: 0,
      }),
    );
    await this.tempo.tween(700, (progress) => glows.forEach((glow) => (glow.alpha = Math.sin(Math.PI * progress))));
    for (const glow of glows) glow.destroy();
  }

  private async ritual({ seat, cells, colour, discarded }: ManorEvent & { type: "ritualDone" }): Promise<void> {
    await this.flare(cells, 100, SIGILS[colour].bright);
    await Promise.all([this.fly(ICONS.key, areaOf(cells), this.placeOf(seat), GOLD), this.sink(discarded)]);
  }
}
