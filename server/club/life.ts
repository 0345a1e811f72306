// A seek, a challenge, an open table, a tournament and an entrant each have a life. It is written as a table: a row
// for each state, and in it the next state after each thing that can happen. The compiler finds a forgotten cell.

/** What can happen to anything with an owner. */
export type Happening = "signedOut" | "blocked" | "banned" | "erased" | "timeUp" | "gameOff" | "restart";

export type Life<State extends string, Own extends string> = Record<State, Record<Happening | Own, State> | "final">;

export function next<State extends string, Own extends string>(
  life: Life<State, Own>,
  state: State,
  happening: NoInfer<Happening | Own>,
): State {
  const row: Record<Happening | Own, State> | "final" = life[state];
  return row === "final" ? state : row[happening];
}
