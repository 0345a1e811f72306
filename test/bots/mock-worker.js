// Stands in for the search. The task's seed says how it behaves.
export default (task) => {
  if (task.seed === "die") process.exit(1);
  if (task.seed === "throw") throw new Error("The search failed");
  if (task.seed === "hang") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  return task.seed === "echo" ? [JSON.stringify(task)] : ["searched"];
};

export function quick(questions) {
  if (questions.some(({ seed }) => seed === "die")) process.exit(1);
  return questions.map(() => [`one of ${questions.length}`]);
}

export const echo = (task) => task;
