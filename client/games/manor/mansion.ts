import { Container, Graphics } from "pixi.js";
import { DIRECTIONS, SIDE } from "../../../shared/core/compass.ts";
import type { Cell, Room } from "../../../shared/games/manor/house.ts";
import type { Table } from "../../../shared/games/manor/view.ts";
import { must } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Point } from "../../board/areas.ts";
import { painted, type Brush } from "../../board/paint.ts";
import { clear, counter } from "../../board/pieces.ts";
import type { SeatLook } from "../../board/seats.ts";
import type { Stage } from "../../board/stage.ts";
import { look } from "./faces.ts";
import { centreOf, MARGIN, PITCH, SIDE_LENGTH } from "./layout.ts";
import { decorOf, paintBarricade, paintEmblem, paintGrounds, paintRoom, ROOM } from "./paint.ts";

export const QUARTER = Math.PI / 2;
const PAWN = 21;
/** Each seat has its own corner of a room, which leaves the room's symbol and doors in view. */
const NOOKS: Point[] = [
  { x: -29, y: -29 },
  { x: 29, y: -29 },
  { x: 29, y: 29 },
  { x: -29, y: 29 },
];

function roomSized(name: string, paint: (brush: Brush) => void): Container {
  const draw = (brush: Brush): void => {
    brush.translate(ROOM / 2, ROOM / 2);
    paint(brush);
  };
  return painted(`manor ${name}`, ROOM, ROOM, draw);
}

/** A room on the board. Its `shell` turns, with the barricades, while its emblem stays upright. */
export class RoomPiece extends Container {
  readonly shell = this.addChild(new Container());

  constructor(room: Room, cell: Cell) {
    super({ position: centreOf(cell) });
    const floor = roomSized(`${room.tile} ${room.colour} ${decorOf(room)}`, (brush) => paintRoom(brush, room));
    this.shell.addChild(floor).rotation = room.turns * QUARTER;
    DIRECTIONS.forEach((side, quarters) => {
      if (room.barred & SIDE[side])
        this.shell.addChild(roomSized("barricade", paintBarricade)).rotation = quarters * QUARTER;
    });
    this.addChild(roomSized(`emblem ${room.colour ?? room.tile}`, (brush) => paintEmblem(brush, room)));
  }
}

export function nookOf(seat: Seat, { x, y }: Point): Point {
  const nook = must(NOOKS[seat]);
  return { x: x + nook.x, y: y + nook.y };
}

/** The house as it is drawn. Animations change it event by event, until the next position replaces it. */
export class Mansion {
  house: (Room | null)[] = [];
  people: { at: Cell | null; look: SeatLook }[] = [];
  active: Seat = 0;
  /** The light on the line that chaos strikes. */
  readonly omen = new Container();
  readonly effects = new Container();
  readonly darkness = new Graphics()
    .roundRect(0, 0, SIDE_LENGTH, SIDE_LENGTH, 14)
    .fill({ color: "#05030f", alpha: 0.42 });
  private readonly rooms = new Container({ sortableChildren: true });
  private readonly pawns = new Container();
  private pieces: (RoomPiece | null)[] = [];

  constructor(stage: Stage) {
    const grounds = painted(
      "manor grounds",
      SIDE_LENGTH,
      SIDE_LENGTH,
      (brush) => paintGrounds(brush, PITCH, MARGIN),
      2,
    );
    grounds.anchor.set(0);
    stage.world.addChild(grounds, this.rooms, this.darkness, this.omen);
    stage.above.addChild(this.pawns, this.effects);
  }

  set(table: Table): void {
    this.house = [...table.house];
    this.people = table.players.map(({ at }, seat) => ({
      at: seat === table.escaped ? null : at,
      look: look(seat, table),
    }));
    this.active = table.active;
    this.darkness.visible = table.lasting.some(({ card }) => card === "blackout");
    clear(this.omen);
    this.draw();
  }

  draw(): void {
    clear(this.rooms);
    clear(this.pawns);
    this.pieces = this.house.map((room, cell) => room && this.rooms.addChild(new RoomPiece(room, cell)));
    this.people.forEach(({ at, look }, seat) => {
      const pawn = this.pawns.addChild(
        new Container({ visible: at !== null, position: nookOf(seat, centreOf(at ?? 0)) }),
      );
      if (seat === this.active)
        pawn.addChild(new Graphics().circle(0, 0, PAWN + 5).stroke({ color: "#ffe08a", width: 3 }));
      pawn.addChild(counter(look, PAWN, 1.35));
    });
  }

  change(cell: Cell, changed: (room: Room) => Room | null): void {
    this.house[cell] = changed(must(this.house[cell]));
    this.draw();
  }

  put(seat: Seat, cell: Cell | null): void {
    must(this.people[seat]).at = cell;
  }

  room(cell: Cell): RoomPiece {
    return must(this.pieces[cell], "room on the board");
  }

  pawn(seat: Seat): Container {
    return this.pawns.getChildAt(seat);
  }
}
