import { unique } from "../../shared/core/lists.ts";
import { isLeaf, type Path } from "../../shared/core/offers.ts";
import type { Input, Run } from "../engine/run.ts";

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

/** What any seat could do now. */
export function kindsOffered(run: Run): string[] {
  return run.seats
    .flatMap((seat) => Object.entries(run.offers(seat) ?? {}))
    .flatMap(([verb, next]) => (isLeaf(next) ? verb : Object.keys(next).map((object) => kindOf([verb, object]))));
}

export function kindsPlayed(actions: readonly Input[]): string[] {
  return unique(actions.map(({ action }) => kindOf(action)));
}
