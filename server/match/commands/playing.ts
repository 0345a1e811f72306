import { must, nth } from "../../../shared/core/lists.ts";
import { isOffered, type Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Answer } from "../../../shared/protocol/commands.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { RESIGN, UNDO, type Run } from "../../engine/run.ts";
import { Refusal } from "../../platform/errors.ts";
import { refuse } from "../../platform/refusals.ts";
import type { Proposal } from "../live/parts.ts";
import type { Match } from "../model/match.ts";
import { inEnglish, whyNot } from "../views/describe.ts";
import { changing, type Context, type Handler } from "./context.ts";

/** Refuses a seat that has no play left. */
export function runFor(match: Match, seat: Seat): Run {
  const { run, state } = match;
  if (!run) throw refuse("conflict", "notStarted");
  if (state.status === "finished") throw refuse("conflict", "over");
  if (match.hasResigned(seat)) throw refuse("conflict", "resigned");
  if (match.hasForfeited(seat)) throw refuse("conflict", "forfeited");
  return run;
}

function counted(run: Run, seat: Seat, action: Path): Proposal {
  if (nth(run.checkpoint.acts, seat) < LIMITS.actionsPerSeat) return { change: { type: "input", seat, action } };
  const message = `A seat has ${LIMITS.actionsPerSeat} actions in a match, and yours are used. You can still resign.`;
  throw new Refusal("conflict", message);
}

export const action = changing<"action">(({ live, match, seat }, { promptId, action }) => {
  const run = runFor(match, seat);
  if (!run.prompt(seat)) throw new Refusal("stale_prompt", "It is not your turn: you have no prompt to answer.");
  if (promptId !== run.promptId(seat))
    throw new Refusal("stale_prompt", "That prompt is stale: the match has moved on.");
  if (isOffered(run.offers(seat), action)) return counted(run, seat, action);
  const phrase = whyNot(match, seat, action);
  throw new Refusal("not_offered", `That action is not offered. ${inEnglish(live, phrase)}`, { phrase });
});

export const undo = changing<"undo">(({ match, seat }) => {
  const run = runFor(match, seat);
  if (run.canUndo(seat)) return counted(run, seat, [UNDO]);
  const message = "There is nothing to undo: undo stops at a roll, a draw, a reveal or another seat's action.";
  throw new Refusal("conflict", message);
});

export const resign = changing<"resign">(({ match, seat }) => {
  runFor(match, seat);
  return { change: { type: "input", seat, action: [RESIGN] } };
});

/** The next action of a line that is still sure to reach the goal. */
async function puzzleHint({ live, seat, caller, signal }: Context<Seat>): Promise<Answer<"hint">> {
  const promptId = must(live.match.run).promptId(seat);
  const [action] = (await live.bots.solve(caller.address, signal)) ?? [];
  await live.change(() => (live.match.state.helped ? undefined : live.commit({ change: { type: "hinted" } })));
  if (!action) throw refuse("conflict", "noSureWay");
  return { promptId, action };
}

export const hint: Handler<"hint"> = async (context) => {
  const { live, seat, caller, rates } = context;
  await rates.spend("hintsPerSeat", `${live.id} ${seat}`);
  await rates.spendFor("hints", caller);
  const run = runFor(live.match, seat);
  if (!live.match.hintsAllowed) throw refuse("forbidden", "noHints");
  if (!run.prompt(seat)) throw new Refusal("conflict", "You have nothing to decide just now.");
  if (live.match.header.puzzle) return puzzleHint(context);
  return { promptId: run.promptId(seat), action: null, ...(await live.bots.hint(seat)) };
};

export const choosing: Handler<"choosing"> = ({ live, seat }, { active }) => {
  live.bots.waitFor(seat, active);
  return {};
};
