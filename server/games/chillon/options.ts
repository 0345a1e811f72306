import { z } from "zod";
import { HOUSE_RULES, type HouseOptions } from "../../../shared/games/chillon/house-rules.ts";
import { houseSwitch } from "../../engine/house-rules.ts";

export type Options = Partial<HouseOptions>;

const houseOptions = z.strictObject({
  lockPicks: houseSwitch(
    HOUSE_RULES.lockPicks,
    "the chests hold lock picks. Without them only the Key opens the Exit.",
  ),
  trapsOnPassing: houseSwitch(HOUSE_RULES.trapsOnPassing, "a trap springs as soon as a prisoner steps onto its tile."),
  mugAttackCards: houseSwitch(HOUSE_RULES.mugAttackCards, "a mugger who wins takes his victim's attack cards too."),
});

/** Versions before 3 have no options. */
export function optionsOf(rulesVersion: number): z.ZodType<Options> {
  return rulesVersion < 3 ? z.strictObject({}) : houseOptions;
}
