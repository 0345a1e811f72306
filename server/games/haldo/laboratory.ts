import { z } from "zod";
import type { HaldoEvent } from "../../../shared/games/haldo/events.ts";
import { copyLand, tileName, TILES, type Land, type Tile } from "../../../shared/games/haldo/land.ts";
import messages from "../../../shared/games/haldo/messages/en.json" with { type: "json" };
import { readSetup, Unreadable, type Setup } from "../../../shared/games/haldo/notation.ts";
import type { Volley } from "../../../shared/games/haldo/view.ts";
import { seededRandom } from "../../../shared/core/random.ts";
import { Effects, eventsFor } from "../../engine/effects.ts";
import { BadInput } from "../../engine/game.ts";
import { looseVolley } from "./archer.ts";
import { LAST_STAND_CARDS } from "./damage.ts";
import { undealt } from "./setup.ts";
import { optionsSchema, type State } from "./state.ts";

const MAX_SETUP_LENGTH = 2000;
const MAX_QUOTED = 80;
const request = z.object({ setup: z.string().max(MAX_SETUP_LENGTH) });

function read(body: unknown): Setup {
  const parsed = request.safeParse(body);
  if (!parsed.success) throw new BadInput(`"setup" must be a string of at most ${MAX_SETUP_LENGTH} characters.`);
  try {
    return readSetup(parsed.data.setup);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new BadInput(
      `Cannot read "${error.part.slice(0, MAX_QUOTED).toWellFormed()}". ${messages[`fault.${error.fault}`]}`,
    );
  }
}

/** Keeps the land as it was at Trogdor's death. */
class Watch extends Effects<HaldoEvent> {
  atDeath: { land: Land; events: number } | null = null;

  constructor(private readonly state: State) {
    super(seededRandom("laboratory"));
  }

  override emit(event: HaldoEvent): void {
    super.emit(event);
    if (event.type === "damaged" && event.fatal) {
      this.atDeath = { land: copyLand(this.state.land), events: this.told.length };
    }
  }
}

/**
 * One volley on a set-up. Runners beyond the `next` paths draw the deck in its printed order. The last stand is
 * reported only when `next` supplies its cards, because the answer would otherwise be one deal's luck.
 */
export function volley(body: unknown): Volley {
  const { land: before, direction, next, exit = "entry" } = read(body);
  const state = undealt(optionsSchema.parse({ noTroghammer: true, tunnelExit: exit }), copyLand(before), 1);
  state.movement.pile = [...next, ...state.movement.pile].reverse();
  const watch = new Watch(state);
  looseVolley(state, direction, watch);

  const told = eventsFor(watch.told, null);
  const runs = told.filter(({ type }) => type === "ran").length;
  const cut = next.length < runs + LAST_STAND_CARDS ? watch.atDeath : null;
  const land = cut?.land ?? state.land;
  const names = (tiles: Tile[]): string[] => tiles.toSorted((a, b) => a - b).map(tileName);
  return {
    flights: state.volley.map(({ heading, tiles, end }) => [heading, ...tiles, end].join(" ")).join("; "),
    damage: state.tally.damage,
    burns: names(TILES.filter((tile) => land.burnt[tile] && !before.burnt[tile])),
    lights: names(land.flaming.filter((tile) => !before.flaming.includes(tile))),
    standing: names(land.standing),
    fallen: names(land.fallen),
    void: land.void - (before.meter - land.meter),
    events: told.slice(0, cut?.events),
  };
}
