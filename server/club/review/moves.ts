import type { Move } from "../../bots/review/entries.ts";
import { inputOf, type Change } from "../../match/model/state.ts";
import type { MatchReader, Reading, StoredMatch } from "../../match/stored/reader.ts";

/** A match's inputs, with who chose each. The last to hold a seat answers for no stand-in, and for nobody who sat there before. */
export async function movesOf(reader: MatchReader, { match }: StoredMatch, reading: Reading): Promise<Move[]> {
  const moves: Move[] = [];
  for await (const entries of reader.entries(match.header.id, { after: 0, through: match.state.n }, reading)) {
    for (const entry of entries) {
      const change = JSON.parse(entry.change) as Change;
      if (change.type === "sit") for (const move of moves) if (move.seat === change.seat) move.by = "another";
      const input = inputOf(change);
      if (!input) continue;
      const byServer = change.type === "input" && change.byServer;
      const isBot = input.seat !== null && match.seat(input.seat).kind !== "human";
      moves.push({ ...input, by: isBot ? "bot" : byServer ? "another" : "person" });
    }
  }
  return moves;
}
