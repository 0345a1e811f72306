// Runs the trials, and prints their tables and then one line of JSON. docs/performance.md explains them.
import { availableParallelism, cpus, totalmem } from "node:os";
import { Argument, Command, InvalidArgumentError } from "commander";
import { markdown, targetTable, type Target } from "./report.ts";
import { FULL, QUICK } from "./sizes.ts";
import { TRIALS } from "./trials.ts";

const ALL = Object.keys(TRIALS) as (keyof typeof TRIALS)[];

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

const command = new Command("npm run bench --")
  .addArgument(new Argument("[trials...]", "which to run, if not all").choices(ALL))
  .option("--quick", "only show that the trials run")
  .option("--matches <count>", "how many live matches the evening, slow-disk and human trials have", count)
  .option("--only <pattern>", "which of the bystander's nuisances to try")
  .parse();
const { quick, matches, only } = command.opts<{ quick?: boolean; matches?: number; only?: string }>();
const chosen = ALL.filter((name) => command.args.length === 0 || command.args.includes(name));

const usual = quick ? QUICK : FULL;
const sizes = { ...usual, bystander: { ...usual.bystander, only } };
for (const name of ["evening", "human"] as const) if (matches) sizes[name] = { ...usual[name], matches };
const machine = {
  cpu: cpus()[0]?.model,
  cores: availableParallelism(),
  gigabytes: Math.round(totalmem() / 2 ** 30),
  node: process.version,
};
console.log(`${machine.cores} cores of ${machine.cpu}, ${machine.gigabytes} GB, Node ${machine.node}\n`);

const figures: Record<string, object> = {};
const targets: Target[] = [];
for (const name of chosen) {
  console.error(`Running ${name}…`);
  const report = await TRIALS[name](sizes);
  figures[name] = report.figures;
  if (!quick) targets.push(...report.targets);
  for (const table of report.tables) console.log(markdown(table));
}
console.log(quick ? "A quick run is too short for its figures to mean anything.\n" : markdown(targetTable(targets)));
console.log(JSON.stringify({ machine, quick: Boolean(quick), figures, targets }));
