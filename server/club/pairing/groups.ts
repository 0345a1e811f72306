/** Someone who looks for opponents. */
export interface Seeker {
  player_id: string | null;
  rating: number;
  created_at: number;
}

/** At first, opponents must be this near in rating. The range then widens, until anyone will do. */
const FIRST_RANGE = 150;
const RANGE_PER_SECOND = 25;
/** By then it is wider than any two ratings are apart. */
export const WIDENING_MS = 300_000;
/** How far along the list a seeker's table is looked for, which bounds the work. */
const NEIGHBOURS = 50;

type Blocked = (one: string | null, other: string | null) => boolean;

export function mayMeet(one: Seeker, other: Seeker, isBlocked: Blocked): boolean {
  return (one.player_id === null || one.player_id !== other.player_id) && !isBlocked(one.player_id, other.player_id);
}

/** Full tables from seekers with one wish. Nobody is at two, and the longer of two waits decides how near is near enough. */
export function groupsOf<S extends Seeker>(seekers: S[], size: number, now: number, isBlocked: Blocked): S[][] {
  const fits = (one: S, other: S): boolean => {
    const waited = (now - Math.min(one.created_at, other.created_at)) / 1000;
    return (
      Math.abs(one.rating - other.rating) <= FIRST_RANGE + RANGE_PER_SECOND * waited && mayMeet(one, other, isBlocked)
    );
  };
  const free = seekers.toSorted((a, b) => a.rating - b.rating || a.created_at - b.created_at);
  const groups: S[][] = [];
  for (let first = free.shift(); first; first = free.shift()) {
    const group = [first];
    for (const other of free.slice(0, NEIGHBOURS))
      if (group.length < size && group.every((member) => fits(member, other))) group.push(other);
    if (group.length < size) continue;
    for (const member of group.slice(1)) free.splice(free.indexOf(member), 1);
    groups.push(group);
  }
  return groups;
}
