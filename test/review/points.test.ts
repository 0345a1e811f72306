import { expect, test } from "vitest";
import { wholePoints } from "../../client/table/review/points.ts";

test("the parts on show add up to the result, as plain rounding would not", () => {
  expect(wholePoints([0.334, 0.333, 0.333])).toEqual([34, 33, 33]);
  expect(wholePoints([0.255, 0.106, -0.104, -0.257])).toEqual([25, 11, -10, -26]);
  expect(wholePoints([0.85, 0.15 + 1e-15, 0, -1e-15])).toEqual([85, 15, 0, 0]);
});
