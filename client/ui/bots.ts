import { BOT_LEVELS } from "../../shared/core/play.ts";

/** The bots that a person is offered. The one that plays at random is for programs and tests. */
export const OPPONENT_LEVELS = BOT_LEVELS.filter((level) => level !== "random");
