import { must } from "../../../shared/core/lists.ts";
import type { Size } from "../../board/areas.ts";
import { DISPLAY_FONT, TEXT_FONT } from "../../board/paint.ts";

/** What is written around a picture of the board. */
export interface Captions {
  title: string;
  players: string;
  link: string;
  credit: string;
}

/** As shares of the picture's width. */
const [ABOVE, BELOW, MARGIN] = [0.105, 0.15, 0.02];

/** A picture of the board with its title, its players, a line about it, and its link. */
export class Mount {
  readonly canvas = document.createElement("canvas");
  private readonly brush: CanvasRenderingContext2D;
  private readonly boardHeight: number;

  constructor(
    private readonly width: number,
    shape: Size,
    private readonly captions: Captions,
  ) {
    this.boardHeight = Math.round((width * shape.height) / shape.width);
    [this.canvas.width, this.canvas.height] = [width, this.boardHeight + Math.round((ABOVE + BELOW) * width)];
    this.brush = must(this.canvas.getContext("2d", { willReadFrequently: true }));
  }

  draw(board: HTMLCanvasElement, line: string): HTMLCanvasElement {
    const { brush, width, boardHeight, captions } = this;
    const write = (text: string, y: number, size: number, colour: string, font: string = TEXT_FONT): void => {
      Object.assign(brush, { font: `700 ${size * width}px ${font}`, fillStyle: colour });
      brush.fillText(text, MARGIN * width, y * width, (1 - 2 * MARGIN) * width);
    };
    brush.fillStyle = "#17130f";
    brush.fillRect(0, 0, width, this.canvas.height);
    brush.drawImage(board, 0, Math.round(ABOVE * width), width, boardHeight);
    const below = ABOVE + boardHeight / width;
    write(captions.title, 0.048, 0.036, "#f0c25e", DISPLAY_FONT);
    write(captions.players, 0.088, 0.03, "#f3e9d6");
    write(line, below + 0.046, 0.032, "#f3e9d6");
    write(captions.link, below + 0.092, 0.025, "#f0c25e");
    write(captions.credit, below + 0.13, 0.021, "#bfb097");
    return this.canvas;
  }
}
