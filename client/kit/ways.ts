/** A way with the fewest steps, with both its ends. Null if there is none. */
export function shortestWay<Place>(
  from: Place,
  isGoal: (place: Place) => boolean,
  next: (place: Place) => readonly Place[],
): Place[] | null {
  const ways = new Map([[from, [from]]]);
  for (const [here, way] of ways) {
    if (isGoal(here)) return way;
    for (const place of next(here)) if (!ways.has(place)) ways.set(place, [...way, place]);
  }
  return null;
}
