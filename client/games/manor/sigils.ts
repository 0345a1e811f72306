import type { Colour } from "../../../shared/games/manor/house.ts";

/** Each colour's symbol, as a path in a 24-unit square, and its shades. */
export const SIGILS: Record<Colour, { path: string; bright: string; rug: string; floor: string }> = {
  red: {
    path: "M12 1c1 4 7 7 7 14a7 7.5 0 0 1-14 0c0-3 1.5-5 3-6.5 0 2 1 3 2 3.5-.5-4 0-8 2-11z",
    bright: "#ff9a85",
    rug: "#a32a28",
    floor: "#6b2f28",
  },
  green: {
    path: "M21 2C10 2 4 7 4 14c0 1.5.4 2.8 1 3.8L2 21l1.5 1.2L14 9.5 7.5 19.6C16 23 22 15 21 2z",
    bright: "#b4e88c",
    rug: "#2f7a3c",
    floor: "#35512f",
  },
  blue: {
    path: "M14.5 2A10.2 10.2 0 1 0 22 16 8.6 8.6 0 0 1 14.5 2z",
    bright: "#a9d2ff",
    rug: "#2c58a8",
    floor: "#2f4068",
  },
};
