// The hard German: each guard goes where he checks the most of the teams' threats, and those with little to check make arrests.
import { BARRACKS, circle, OUTER_POSTS, type CircleId, type Place } from "../../../../shared/games/colditz/board.ts";
import { GERMAN } from "../../../../shared/games/colditz/view.ts";
import { must, ranked } from "../../../../shared/core/lists.ts";
import type { Path } from "../../../../shared/core/offers.ts";
import { stepsAt } from "../../../../shared/games/colditz/distances.ts";
import { guardsAbout, guardWord, type Guard, type State } from "../state.ts";
import { Kommandant } from "./german.ts";
import { least, walkFrom } from "./routes.ts";
import { openings, stockSuspected, threatsOf, unchecked, type Threat } from "./threats.ts";

/** A guard who withdraws rests for the turn, which is like this many pips. */
const REST = 5;
/** What a guard on his way counts for, and the pips over which that falls to 1/e. */
const ON_HIS_WAY = { share: 0.7, pips: 20 };
/** A guard leaves one circle only for another that is this many times as good. */
const INERTIA = 1.1;
/** A guard who would check less of the threats than this does more by making arrests. At half of it, he leaves his circle. */
const WORTH_A_GUARD = 0.08;

const NEAREST_POSTS: CircleId[] = [];

function nearestPost(id: CircleId): CircleId {
  return (NEAREST_POSTS[id] ??= must(least(OUTER_POSTS, (post) => stepsAt(walkFrom(id), post))));
}

const toPost = (id: CircleId): number => stepsAt(walkFrom(id), nearestPost(id));

/** The pips to a circle on foot, and by way of the barracks. */
function journeys(from: Place, to: CircleId): [walking: number, posting: number] {
  const posting = 1 + toPost(to);
  return from === BARRACKS ? [Infinity, posting] : [stepsAt(walkFrom(from), to), toPost(from) + REST + posting];
}

function shareOnHisWay(from: Place, to: CircleId): number {
  return ON_HIS_WAY.share * Math.exp(-Math.min(...journeys(from, to)) / ON_HIS_WAY.pips);
}

function isSpare({ at }: Guard, threats: readonly Threat[]): boolean {
  return !threats.some(({ chokes }) => chokes.includes(at));
}

/** The sum of the threats that get past the guards, with each spare guard on his way to the best opening. */
export function leakage(state: State, given: readonly Threat[]): number {
  const threats = given.map((threat) => ({ ...threat }));
  const guarded = state.guards.map(({ at }) => at);
  for (const { at } of state.guards.filter((guard) => guard.pursues === null && isSpare(guard, threats))) {
    const [to] = least([...openings(threats, guarded)], ([choke, gain]) => -gain * shareOnHisWay(at, choke)) ?? [];
    if (to === undefined) break;
    for (const threat of threats.filter(({ chokes }) => chokes.includes(to))) {
      threat.weight *= 1 - shareOnHisWay(at, to) * (1 - unchecked(threat, guarded, to) / unchecked(threat, guarded));
    }
  }
  return threats.reduce((sum, threat) => sum + unchecked(threat, guarded), 0);
}

interface Posting {
  guard: Guard;
  to: CircleId;
  gain: number;
}

export class Cordon extends Kommandant {
  protected override *deploy(): Generator<Path | null, Guard[], undefined> {
    const { state } = this;
    const threats = state.teams.flatMap((team) => threatsOf(state, team, GERMAN, stockSuspected(state, team)));
    const ready = state.guards.filter(({ pursues, resting }) => pursues === null && !resting);
    const postings = ready.flatMap((guard) => this.bestPosting(guard, threats) ?? []);
    for (const posting of ranked(postings, ({ gain }) => gain)) yield this.setOut(posting);
    const free = guardsAbout(state).filter(
      (guard) => guard.pursues === null && (this.openingsFor(guard, threats).get(guard.at) ?? 0) < WORTH_A_GUARD / 2,
    );
    for (const guard of free) {
      const isPosted = postings.some((posting) => posting.guard === guard);
      if (circle(guard.at).zone !== "inner" && !isPosted) yield this.standDown(guard);
    }
    return free;
  }

  /** What this guard would check on each circle, with the others where they are. */
  private openingsFor(guard: Guard, threats: readonly Threat[]): Map<CircleId, number> {
    const others = this.state.guards.flatMap((other) => (other === guard ? [] : other.at));
    return openings(threats, others);
  }

  /** Back to barracks, from where he can be posted anywhere. */
  private standDown(guard: Guard): Path | null {
    const post = nearestPost(guard.at);
    return post === guard.at ? ["withdraw", guardWord(guard)] : this.send(guard, post);
  }

  private bestPosting(guard: Guard, threats: readonly Threat[]): Posting | undefined {
    const { pips } = this.state;
    const gains = this.openingsFor(guard, threats);
    const staying = INERTIA * (gains.get(guard.at) ?? 0);
    const worthwhile = [...gains].filter(([, gain]) => gain >= WORTH_A_GUARD);
    const postings = worthwhile.map(([to, gain]) => {
      const [walking, posting] = journeys(guard.at, to);
      const steps = guard.at === BARRACKS ? posting : walking;
      const share = steps <= pips ? 1 - steps / 100 : shareOnHisWay(guard.at, to);
      return { guard, to, gain: gain * share - staying };
    });
    return least(
      postings.filter(({ gain }) => gain > 0),
      ({ gain }) => -gain,
    );
  }

  private setOut({ guard, to }: Posting): Path | null {
    if (guard.at === BARRACKS) return this.order([], to)?.next ?? null;
    const [walking, posting] = journeys(guard.at, to);
    if (walking <= Math.max(posting, this.state.pips)) return this.send(guard, to);
    return this.standDown(guard);
  }
}
