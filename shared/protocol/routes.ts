import type { AskType } from "./requests.ts";

export interface MatchRoute {
  method: "get" | "post" | "put" | "delete";
  /** Below `/api/matches/:id`. */
  path: string;
  type: AskType;
  summary: string;
}

/** Each route of a match is one kind of ask. Its fields come from the path, and from the query or the body. */
export const MATCH_ROUTES: readonly MatchRoute[] = [
  {
    method: "get",
    path: "",
    type: "snapshot",
    summary: "The match as the caller sees it; `after` waits for a later seq",
  },
  { method: "get", path: "/events", type: "events", summary: "The caller's events after a seq, oldest first" },
  { method: "get", path: "/record", type: "record", summary: "The record of a finished match" },
  { method: "get", path: "/replay", type: "replay", summary: "The match step by step, as one viewer saw it" },
  { method: "post", path: "/seats/:seat", type: "sit", summary: "Take a seat" },
  {
    method: "put",
    path: "/seats/:seat",
    type: "arrange",
    summary: "Give an empty seat to a bot, or a bot's to a human",
  },
  { method: "delete", path: "/seats/:seat", type: "unseat", summary: "Free a seat before the start" },
  { method: "post", path: "/seats/:seat/votes", type: "vote", summary: "Vote on what to do about an absent player" },
  { method: "post", path: "/actions", type: "action", summary: "Play an offered action" },
  {
    method: "post",
    path: "/describe",
    type: "describe",
    summary: "A path's route, cost or preview, or why it is not offered",
  },
  { method: "post", path: "/hint", type: "hint", summary: "What the hard bot would do" },
  { method: "post", path: "/undo", type: "undo", summary: "Take back the caller's last action" },
  { method: "post", path: "/resign", type: "resign", summary: "Resign" },
  { method: "post", path: "/leave", type: "leave", summary: "Let a bot stand in" },
  { method: "post", path: "/return", type: "return", summary: "Take the seat back from a bot" },
  { method: "post", path: "/chat", type: "chat", summary: "Say something" },
  { method: "post", path: "/point", type: "point", summary: "Point at a place on the board" },
  { method: "post", path: "/rematch", type: "rematch", summary: "Make or find the rematch" },
];
