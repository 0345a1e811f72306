import type { Path } from "../../shared/core/offers.ts";
import { MAX_SELFPLAY_ACTIONS, type SelfPlay } from "./selfplay.ts";

/** The kinds of action that any seat could have taken in one match, and those that some seat took. */
export interface Usage {
  offered: string[];
  played: string[];
}

/** A card or a verb, as against a place, a piece, a seat or a direction, which have digits or begin with a capital. */
const NAME = /^[a-z][a-zA-Z-]+$/;

/** An action without its targets: `["play", "shove", "2"]` is "play shove", and `["walk", "10,2"]` is "walk". */
export function kindOf([verb = "", object = ""]: Path): string {
  return NAME.test(object) ? `${verb} ${object}` : verb;
}

/** Plays the match out, exactly as `playOut` would. */
export function playNotingUsage(play: SelfPlay): Usage {
  const { run } = play;
  const offered = new Set<string>();
  while (!run.outcome && play.actions.length < MAX_SELFPLAY_ACTIONS) {
    for (const seat of run.seats) {
      for (const [verb, next] of Object.entries(run.offers(seat) ?? {})) {
        const objects = Object.keys(next);
        if (objects.length === 0) offered.add(verb);
        for (const object of objects) offered.add(kindOf([verb, object]));
      }
    }
    play.perform(play.nextInput());
  }
  return { offered: [...offered], played: [...new Set(play.actions.map(({ action }) => kindOf(action)))] };
}
