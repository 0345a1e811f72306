import { expect, test, vi } from "vitest";
import { range } from "../../shared/core/lists.ts";

/** As in a browser, its size is a whole number, and setting it wipes what was drawn. */
function fakeCanvas() {
  const size = { width: 300, height: 150 };
  const canvas = { drawn: false, getContext: () => ({ scale: vi.fn(), fill: () => (canvas.drawn = true) }) };
  for (const side of Object.keys(size)) {
    Object.defineProperty(canvas, side, {
      get: () => size[side],
      set: (pixels) => ([size[side], canvas.drawn] = [Math.trunc(pixels), false]),
    });
  }
  return canvas;
}

test("painted art survives at any sharpness, as screens of every size ask for", async () => {
  vi.stubGlobal("navigator", { userAgent: "" });
  const { painted } = await import("../../client/board/paint.ts");
  vi.stubGlobal("document", { createElement: fakeCanvas });
  const wiped = range(200)
    .map((step) => 1 + step / 200)
    .filter(
      (sharpness) =>
        !painted(`art ${sharpness}`, 1003, 1090, (brush) => brush.fill(), sharpness).texture.source.resource.drawn,
    );
  expect(wiped).toEqual([]);
});
