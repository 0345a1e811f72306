import { nth, range } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { seededRandom, type Random } from "../../../shared/core/random.ts";
import { Effects } from "../../engine/effects.ts";
import type { Game } from "../../engine/game.ts";
import { chancesIn } from "./chances.ts";

const FACES = 6;
/** A multiple of the faces, so that the mean over one die is exact. */
const SAMPLES = 2 * FACES;
/** For an action that neither rolls nor draws, where only the others' hands differ. */
const QUIET_SAMPLES = 2;

/** A seat that is about to act in the true state. The label fixes the samples. */
export interface Decision<State = unknown> {
  game: Game<State>;
  state: State;
  seat: Seat;
  seats: number;
  label: string;
}

export const minus = (one: number[], other: number[]): number[] => one.map((each, at) => each - nth(other, at));

/** The first die shows the given face, and all else is random. */
class FirstFace implements Random {
  used = false;

  constructor(
    private face: number | null,
    private readonly rest: Random,
  ) {}

  die(): number {
    const face = this.face ?? this.rest.die();
    [this.face, this.used] = [null, true];
    return face;
  }

  int(bound: number): number {
    this.used = true;
    return this.rest.int(bound);
  }

  pick<T>(list: readonly T[]): T {
    return nth(list, this.int(list.length));
  }

  shuffle<T>(list: T[]): T[] {
    this.used = true;
    return this.rest.shuffle(list);
  }
}

function meanChange<State>(
  { game, seat, seats, label }: Decision<State>,
  action: Path,
  deal: (random: Random) => { world: State; before: number[] },
  fewest: number,
): { mean: number[]; certain: boolean } {
  const changes: number[][] = [];
  for (let wanted = fewest; changes.length < wanted;) {
    const { world, before } = deal(seededRandom(`deal ${label} ${changes.length}`));
    const random = new FirstFace((changes.length % FACES) + 1, seededRandom(`dice ${label} ${changes.length}`));
    const effects = new Effects(random);
    game.apply(world, seat, action, effects);
    if (random.used || effects.revealed) wanted = SAMPLES;
    changes.push(minus(chancesIn(game, world, seats), before));
  }
  const mean = range(seats).map((each) => changes.reduce((sum, all) => sum + nth(all, each), 0) / changes.length);
  return { mean, certain: changes.length < SAMPLES };
}

/** What an action does to each seat's chance, on average over the dice and draws that could come. Null if none could. */
export function changeToExpect<State>(decision: Decision<State>, action: Path, before: number[]): number[] | null {
  const json = JSON.stringify(decision.state);
  const deal = (random: Random): { world: State; before: number[] } => {
    const world = JSON.parse(json) as State;
    decision.game.reshuffle?.(world, random);
    return { world, before };
  };
  const { mean, certain } = meanChange(decision, action, deal, 1);
  return certain ? null : mean;
}

/** The same for the seat's own chance, from what it knew: the average is also over the hands that it could not see. */
export function changeForeseen<State>(decision: Decision<State>, action: Path): number {
  const { game, state, seat, seats } = decision;
  const deal = (random: Random): { world: State; before: number[] } => {
    const world = game.imagine(state, seat, random);
    return { world, before: chancesIn(game, world, seats) };
  };
  return nth(meanChange(decision, action, deal, QUIET_SAMPLES).mean, seat);
}
