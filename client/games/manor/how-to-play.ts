import sample from "sample:manor:walk";
import { CELLS, CENTRE, COLOURS, type Room } from "../../../shared/games/manor/house.ts";
import type { Table } from "../../../shared/games/manor/view.ts";
import { box, type Area } from "../../board/areas.ts";
import type { HowToPlay } from "../../kit/game.ts";
import { ICONS } from "./faces.ts";
import { cellArea, centreOf, PITCH, SIDE_LENGTH } from "./layout.ts";

export const howToPlay: HowToPlay<Table> = {
  sample,
  pictures: (table) => ({
    turn: box(centreOf(table.players[sample.seat]?.at ?? CENTRE), 3.6 * PITCH, 2.7 * PITCH),
    ritual: box(centreOf(CENTRE), (4 * SIDE_LENGTH) / 3, SIDE_LENGTH),
    escape: box(centreOf(table.house.findIndex((room) => room?.tile === "exit")), 2 * PITCH, 1.5 * PITCH),
  }),
  signs({ house }) {
    const first = (fits: (room: Room) => boolean): Area | null => {
      const cell = CELLS.find((each) => house[each] && fits(house[each]));
      return cell === undefined ? null : cellArea(cell);
    };
    const coloured = COLOURS.map((colour) => [colour, first((room) => room.colour === colour)] as const);
    return {
      ...Object.fromEntries(coloured),
      exit: first(({ tile }) => tile === "exit"),
      key: ICONS.key,
      barricade: first(({ barred }) => barred !== 0) ?? ICONS.planks,
      anyTime: ICONS.hex,
    };
  },
};
