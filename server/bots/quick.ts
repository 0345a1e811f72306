import { setTimeout as sleep } from "node:timers/promises";
import { must } from "../../shared/core/lists.ts";
import type { Path } from "../../shared/core/offers.ts";
import type { BotLevel, Seat } from "../../shared/core/play.ts";
import { seededRandom } from "../../shared/core/random.ts";
import type { Game } from "../engine/game.ts";
import type { GameRegistry } from "../engine/registry.ts";
import type { Threads } from "../platform/threads.ts";
import { decide } from "./levels.ts";
import type { Situation } from "./search.ts";

/** Each message to a thread costs as much as a choice, so choices wait this long for company. */
export const BATCH_MS = 50;
const GIVE_UP_MS = 4000;

/** A choice that takes no search. `state` is the real one as JSON, which only `imagine` is shown. */
export interface Question {
  game: string;
  rulesVersion: number;
  state: string;
  seat: Seat;
  seats: number;
  level: Exclude<BotLevel, "hard">;
  seed: string;
}

/** All that a bot's judgement is given of a match: a world that fits what its seat knows. */
export function imagined(
  game: Game,
  state: unknown,
  { seat, seats, seed }: Pick<Question, "seat" | "seats" | "seed">,
): Situation {
  return { game, world: game.imagine(state, seat, seededRandom(`world ${seed}`)), seat, seats };
}

export function answer(game: Game, question: Question): Path | null {
  return decide(imagined(game, JSON.parse(question.state), question), question.level, seededRandom(question.seed));
}

/** Runs in a worker. One that fails is left undefined, and does not spoil the others. */
export function answerAll(library: GameRegistry, questions: Question[]): (Path | null | undefined)[] {
  return questions.map((question) => {
    try {
      return answer(must(library.find(question.game, question.rulesVersion)), question);
    } catch {
      return undefined;
    }
  });
}

/** Sends bots' quick choices to a thread, in batches. */
export class QuickChoices {
  private batch: { questions: Question[]; answers: Promise<(Path | null | undefined)[]> } | null = null;

  constructor(private readonly thread: Threads) {}

  /** If the thread fails, the same choice is made here. */
  async choose(game: Game, question: Question): Promise<Path | null> {
    const { questions, answers } = (this.batch ??= this.gather());
    const index = questions.push(question) - 1;
    const choice = (await answers)[index];
    return choice === undefined ? answer(game, question) : choice;
  }

  close(): Promise<void> {
    return this.thread.close();
  }

  private gather(): NonNullable<typeof this.batch> {
    const questions: Question[] = [];
    const send = (): Promise<(Path | null | undefined)[]> => {
      this.batch = null;
      return this.thread.run("quick", questions, () => AbortSignal.timeout(GIVE_UP_MS));
    };
    return {
      questions,
      answers: sleep(BATCH_MS)
        .then(send)
        .catch(() => []),
    };
  }
}
