// The house, painted from above. A room fills a square of `ROOM` units with its origin in the middle.
import { DIRECTIONS, SIDE } from "../../../shared/core/compass.ts";
import { PLANS, printOf, type Room } from "../../../shared/games/manor/house.ts";
import { nth, range } from "../../../shared/core/lists.ts";
import { seededRandom, type Random } from "../../../shared/core/random.ts";
import { SIGILS } from "./sigils.ts";

type Pen = CanvasRenderingContext2D;

export const ROOM = 120;
const HALF = ROOM / 2;
const WALL = 8;
const DOOR = 36;
const GOLD = "#e9c46a";

function box(pen: Pen, fill: string, x: number, y: number, width: number, height: number, radius = 0): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

function disc(pen: Pen, fill: string | CanvasGradient, x: number, y: number, radius: number): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.arc(x, y, radius, 0, Math.PI * 2);
  pen.fill();
}

function glow(pen: Pen, rgb: string, strength: number, x: number, y: number, radius: number): void {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, `rgb(${rgb} / ${strength})`);
  light.addColorStop(1, `rgb(${rgb} / 0)`);
  disc(pen, light, x, y, radius);
}

/** Paints with the pen turned by so many quarters. */
function turned(pen: Pen, quarters: number, paint: () => void): void {
  pen.save();
  pen.rotate((quarters * Math.PI) / 2);
  paint();
  pen.restore();
}

function candle(pen: Pen, x: number, y: number): void {
  glow(pen, "255 190 90", 0.5, x, y, 40);
  disc(pen, "#b8893a", x, y, 4.2);
  disc(pen, "#fff0c8", x, y, 2.4);
  glow(pen, "255 240 170", 0.9, x, y, 7);
}

/** Each stands in the north-west corner. */
const FURNITURE: ((pen: Pen) => void)[] = [
  function bookcase(pen) {
    box(pen, "#2b1a10", -51, -51, 30, 12, 1);
    ["#b5533c", "#d9b56a", "#4f7d6b", "#8a6bb0", "#c9c2a8", "#b5533c"].forEach((spine, book) =>
      box(pen, spine, -49 + book * 4.5, -49, 3.5, 6 + (book % 3)),
    );
  },
  function armchair(pen) {
    box(pen, "#3a1f33", -49, -49, 21, 21, 6);
    box(pen, "#7d4668", -44, -44, 15, 15, 4);
  },
  function piano(pen) {
    box(pen, "#14100f", -51, -51, 20, 29, 5);
    box(pen, "#efe6d2", -35, -48, 5, 23);
    for (const key of range(6)) box(pen, "#14100f", -35, -46 + key * 3.6, 3, 1.4);
  },
  function trunk(pen) {
    box(pen, "#4a2c17", -49, -49, 25, 15, 2);
    for (const x of [-45, -31]) box(pen, "#b8893a", x, -49, 2.5, 15);
  },
  function fern(pen) {
    for (const leaf of range(7))
      disc(pen, "#4d7a45", -40 + 6 * Math.cos(leaf * 0.9), -40 + 6 * Math.sin(leaf * 0.9), 4.5);
    disc(pen, "#7fae5c", -40, -40, 4.5);
  },
  function bed(pen) {
    box(pen, "#2b1a10", -51, -51, 19, 30, 2);
    box(pen, "#d8cdb4", -49, -49, 15, 9, 2);
    box(pen, "#8c7248", -49, -40, 15, 17, 1);
  },
];

function cobweb(pen: Pen): void {
  pen.strokeStyle = "rgb(235 230 220 / 0.4)";
  pen.lineWidth = 0.6;
  pen.stroke(
    new Path2D("M-52-52l25 9m-25-9l9 25m-9-25l19 19M-30-52q-4 4-2 7q-5 3-4 9q-6-1-9 4q-3-2-7 2M-41-52q-2 9-11 11"),
  );
}

function furnish(pen: Pen, random: Random): void {
  const corners = random.shuffle(range(4));
  const pieces = random.shuffle([...FURNITURE]);
  turned(pen, nth(corners, 0), () => nth(pieces, 0)(pen));
  turned(pen, nth(corners, 1), () => nth(pieces, 1)(pen));
  turned(pen, nth(corners, 2), () => cobweb(pen));
  turned(pen, nth(corners, 3), () => {
    disc(pen, "#2b1a10", -39, -39, 10.5);
    disc(pen, "#5c3a20", -39, -39, 9);
    candle(pen, -39, -39);
  });
}

function floorboards(pen: Pen, colour: string, random: Random): void {
  box(pen, colour, -HALF, -HALF, ROOM, ROOM);
  for (let y = -HALF; y < HALF; y += 10) {
    box(pen, `rgb(255 220 170 / ${random.int(10) / 100})`, -HALF, y, ROOM, 10);
    box(pen, "rgb(0 0 0 / 0.3)", -HALF, y, ROOM, 0.7);
    box(pen, "rgb(0 0 0 / 0.3)", random.int(100) - 50, y, 0.7, 10);
  }
}

function flagstones(pen: Pen, light: string, dark: string): void {
  for (const square of range(64)) {
    const [x, y] = [square % 8, square >> 3];
    box(pen, (x + y) % 2 ? light : dark, x * 15 - HALF, y * 15 - HALF, 15, 15);
  }
}

function ring(pen: Pen, colour: string, radius: number, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.beginPath();
  pen.arc(0, 0, radius, 0, Math.PI * 2);
  pen.stroke();
}

/** A runner leads from the middle to each door, so that a room's shape reads at a glance. */
function carpet(pen: Pen, doors: number, colour: string): void {
  for (const [fill, width] of [
    ["rgb(233 196 106 / 0.75)", 25],
    [colour, 22],
  ] as const) {
    DIRECTIONS.forEach((side, quarters) => {
      if (doors & SIDE[side]) turned(pen, quarters, () => box(pen, fill, -width / 2, -HALF, width, HALF));
    });
    disc(pen, fill, 0, 0, width / 2 + 14);
  }
}

function walls(pen: Pen, doors: number): void {
  DIRECTIONS.forEach((side, quarters) =>
    turned(pen, quarters, () => {
      const open = doors & SIDE[side];
      const length = open ? (ROOM - DOOR) / 2 : ROOM;
      for (const x of open ? [-HALF, DOOR / 2] : [-HALF]) {
        box(pen, "rgb(0 0 0 / 0.35)", x, -HALF, length, WALL + 3);
        box(pen, "#1b1416", x, -HALF, length, WALL);
        box(pen, "#8d7b69", x, -HALF + 1.5, length, WALL - 3);
        for (let joint = x + 7; joint < x + length; joint += 14) box(pen, "#5f5246", joint, -HALF + 1.5, 1, WALL - 3);
      }
      if (open) for (const x of [-DOOR / 2 - 4, DOOR / 2]) box(pen, GOLD, x, -HALF, 4, WALL + 2, 1);
    }),
  );
}

const printedDoors = ({ tile }: Room): number =>
  tile === "start" || tile === "exit" ? 15 : PLANS[printOf(tile).plan].doors;

/** Which of a few furnishings a room has. They are few because each is kept as a texture. */
export const decorOf = ({ id }: Room): number => id % 4;

/** The room as printed, before any turning. */
export function paintRoom(pen: Pen, room: Room): void {
  const random = seededRandom(`${room.tile} ${decorOf(room)}`);
  const doors = printedDoors(room);
  if (room.colour) floorboards(pen, SIGILS[room.colour].floor, random);
  else if (room.tile === "exit") flagstones(pen, "#8b7a55", "#5d5038");
  else flagstones(pen, "#6a6466", "#454044");
  carpet(pen, doors, room.colour ? SIGILS[room.colour].rug : room.tile === "exit" ? "#3a2a14" : "#37323b");
  if (room.tile === "exit") for (const corner of range(4)) turned(pen, corner, () => candle(pen, -40, -40));
  else furnish(pen, random);
  walls(pen, doors);
}

/** What lies in the middle of a room, and stays upright when it turns. */
export function paintEmblem(pen: Pen, { colour, tile }: Pick<Room, "colour" | "tile">): void {
  if (colour) {
    pen.translate(-16, -16);
    pen.scale(4 / 3, 4 / 3);
    pen.fillStyle = SIGILS[colour].bright;
    pen.fill(new Path2D(SIGILS[colour].path));
  } else if (tile === "exit") {
    glow(pen, "255 225 140", 0.75, 0, 0, 46);
    pen.fillStyle = "#1b1416";
    pen.fill(new Path2D("M-21 24V-6a21 21 0 0 1 42 0v30z"));
    pen.fillStyle = GOLD;
    pen.fill(new Path2D("M-17 21V-6a17 17 0 0 1 16.3-17V21zM17 21V-6A17 17 0 0 0 .7-23V21z"));
    for (const x of [-8.5, 8.5]) {
      disc(pen, "#1b1416", x, -1, 3.4);
      box(pen, "#1b1416", x - 1.6, 0, 3.2, 10);
    }
  } else {
    ring(pen, "rgb(233 196 106 / 0.45)", 15, 1.2);
    ring(pen, "rgb(233 196 106 / 0.45)", 7, 1.2);
  }
}

/** Across the north door. */
export function paintBarricade(pen: Pen): void {
  for (const tilt of [0.2, -0.2]) {
    pen.save();
    pen.translate(0, -HALF + 10);
    pen.rotate(tilt);
    box(pen, "#1b1416", -27, -5.5, 54, 11, 2);
    box(pen, tilt > 0 ? "#b9834a" : "#dba565", -25.5, -4, 51, 8, 1);
    for (const x of [-21, 21]) disc(pen, "#1b1416", x, 0, 1.4);
    pen.restore();
  }
}

/** The foundations, with a line's name at each end. `pitch` is the distance from one cell to the next. */
export function paintGrounds(pen: Pen, pitch: number, margin: number): void {
  const size = pitch * 5 + margin * 2;
  const random = seededRandom("grounds");
  box(pen, "#15101a", 0, 0, size, size, 14);
  glow(pen, "96 70 110", 0.4, size / 2, size / 2, size / 2);
  pen.strokeStyle = "rgb(233 196 106 / 0.45)";
  pen.lineWidth = 1.5;
  pen.beginPath();
  pen.roundRect(4, 4, size - 8, size - 8, 11);
  pen.stroke();
  for (const cell of range(25)) {
    const [x, y] = [margin + (cell % 5) * pitch + 5, margin + Math.floor(cell / 5) * pitch + 5];
    box(pen, "rgb(0 0 0 / 0.38)", x, y, pitch - 10, pitch - 10, 4);
    for (const joist of range(4)) box(pen, "rgb(150 120 110 / 0.07)", x + 12 + joist * 28, y, 7, pitch - 10);
    range(5).forEach(() =>
      disc(pen, "rgb(200 180 170 / 0.1)", x + 8 + random.int(100), y + 8 + random.int(100), 1 + random.int(3)),
    );
  }
  pen.fillStyle = GOLD;
  pen.font = "700 17px Cinzel, serif";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (const line of range(5)) {
    const along = margin + (line + 0.5) * pitch;
    for (const edge of [margin / 2 + 4, size - margin / 2 - 2]) {
      pen.fillText("ABCDE".charAt(line), along, edge);
      pen.fillText(String(line + 1), edge, along);
    }
  }
}
