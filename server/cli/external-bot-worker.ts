import type { Question } from "./external-bot.ts";

type Choose = (question: Question) => unknown;

/** Runs someone's own bot. Without a question, it only checks that the module is one. */
export default async function ask({ url, question }: { url: string; question?: Question }): Promise<unknown> {
  const bot = (await import(url)) as { default?: Choose; outOfTurn?: Choose };
  if (typeof bot.default !== "function") throw new Error("its default export is not a function");
  return question && (question.prompt.due ? bot.default(question) : bot.outOfTurn?.(question));
}
