import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Piscina } from "piscina";
import { z } from "zod";
import { must } from "../../shared/core/lists.ts";
import { isOffered } from "../../shared/core/offers.ts";
import type { Seat, View } from "../../shared/core/play.ts";
import type { PromptInfo } from "../../shared/protocol/protocol.ts";
import type { SelfPlay } from "../bots/selfplay.ts";
import type { Input } from "../engine/run.ts";
import { CliError } from "./cli-error.ts";

/** What a module is given: the same as its seat's snapshot has on a server. */
export interface Question {
  seat: Seat;
  view: View;
  prompt: PromptInfo;
}

/** Long enough for a thread to start on a busy machine. */
const LOADING_S = 60;
const MOST_QUOTED = 2000;
const actionSchema = z.array(z.string());

function quoted(value: unknown): string {
  const text =
    JSON.stringify(value, (_key, each: unknown) => (typeof each === "bigint" ? `${each}n` : each)) ?? "nothing";
  return text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text;
}

/** Someone's own bot. It has a thread to itself, where it can reach no match and can be stopped when it hangs. */
export class ExternalBot {
  private readonly thread = new Piscina<{ url: string; question?: Question }, unknown>({
    filename: new URL("external-bot-worker.js", import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    // A bot's own timers and sockets must get their turn between questions.
    atomics: "disabled",
  });

  constructor(
    private readonly path: string,
    private readonly patienceS: number,
  ) {
    // What a bot throws between questions ends its thread, and the next question starts another.
    this.thread.on("error", (error) => console.error(`${path} threw between two questions:`, error));
  }

  async load(): Promise<void> {
    await this.call(undefined, LOADING_S, (fault) => new CliError(`--bots: loading ${this.path} ${fault}`));
  }

  /** Null when it lets a moment out of turn pass. */
  async think({ run, label, actions }: SelfPlay, seat: Seat): Promise<Input | null> {
    const { phrase, due } = must(run.prompt(seat));
    const prompt = { id: run.promptId(seat), phrase, due, offers: must(run.offers(seat)) };
    const complain = (fault: string): CliError =>
      new CliError(
        `${this.path} ${fault}\nThe match's seed is ${label}, and this was step ${actions.length + 1}, for seat ${seat}.\n` +
          `The offers were ${quoted(prompt.offers)}`,
      );
    const answer = await this.call({ seat, view: run.view(seat), prompt }, this.patienceS, complain);
    if (!due && (answer === null || answer === undefined)) return null;
    const { data: action } = actionSchema.safeParse(answer);
    if (!action || !isOffered(prompt.offers, action)) throw complain(`picked ${quoted(answer)}, which is not offered.`);
    return { seat, action };
  }

  close(): Promise<void> {
    return this.thread.destroy();
  }

  private async call(
    question: Question | undefined,
    seconds: number,
    complain: (fault: string) => Error,
  ): Promise<unknown> {
    const signal = AbortSignal.timeout(seconds * 1000);
    try {
      return await this.thread.run({ url: pathToFileURL(resolve(this.path)).href, question }, { signal });
    } catch (error) {
      if (signal.aborted) throw complain(`gave no answer in ${seconds} s.`);
      throw complain(`threw ${error instanceof Error ? (question ? error.stack : error.message) : quoted(error)}`);
    }
  }
}
