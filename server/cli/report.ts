import { nth } from "../../shared/core/lists.ts";
import type { Balance, Row } from "../bots/balance.ts";
import { percent, type Estimate } from "../bots/intervals.ts";
import type { Simulation } from "../bots/simulate.ts";
import type { Game } from "../engine/game.ts";
import { plot } from "./plot.ts";

/** Below this many matches with the chance, that an action was never played says little. */
const FEWEST_CHANCES = 20;

function table(heading: string, rows: readonly Row[]): string {
  const header = [heading, "Matches", "Share", "95% interval"];
  const body = rows.map(({ label, count, of, value, low, high }) => [
    label,
    `${count} of ${of}`,
    percent(value),
    `${percent(low)} to ${percent(high)}`,
  ]);
  const widths = header.map((_, column) => Math.max(...[header, ...body].map((cells) => nth(cells, column).length)));
  return [header, widths.map((width) => "-".repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(nth(widths, column))).join(" | ")} |`)
    .join("\n");
}

function middle(estimate: Estimate | null, unit: string): string {
  return estimate ? `${estimate.value} ${unit} (${estimate.low} to ${estimate.high})` : `unknown in ${unit}`;
}

/** That a card is never discarded is no mark against it. */
function neverPlayed(usage: readonly Row[]): string {
  const idle = usage
    .filter(({ label, count, of }) => count === 0 && of >= FEWEST_CHANCES && !label.startsWith("discard"))
    .map(({ label }) => `\`${label}\``);
  const list = `Offered in at least ${FEWEST_CHANCES} matches and never played: ${idle.join(", ") || "none"}.`;
  return idle.length > 0 ? `${list} Such an action is either weak, or a blind spot of these bots.` : list;
}

/** A game's balance report, as the text of each file by its name. */
export function reportFiles(
  game: Game,
  { bots, matches, seed, options }: Simulation,
  balance: Balance,
): Record<string, string> {
  const files: Record<string, string> = {};
  const figure = (name: string, title: string, heading: string, rows: Row[]): string => {
    files[`${game.id}-${name}.svg`] = plot(`${game.name}: ${title.toLowerCase()}`, rows);
    return `![${title}](${game.id}-${name}.svg)\n\n${table(heading, rows)}`;
  };
  const flags = `--bots ${bots.join(",")} --matches ${matches} --seed ${seed} --options '${JSON.stringify(options)}'`;
  const page = [
    `# Balance of ${game.name}, rules version ${game.rulesVersion}`,
    `\`\`\`sh\npostern simulate ${game.id} ${flags} --report FOLDER\n\`\`\``,
    "Whiskers and ranges are 95% confidence intervals.",
    "## Wins",
    figure("wins", "Wins", "Winner", balance.wins),
    "## Length",
    `The median of the finished matches is ${middle(balance.rounds, "rounds")}, and ${middle(balance.actions, "actions")}. Nine in ten end within ${balance.p90Rounds ?? "unknown"} rounds.`,
    figure("length", "Length in rounds", "Rounds", balance.lengths),
    "## Endings",
    figure("endings", "Endings", "Ending", balance.endings),
    "## Cards and actions",
    neverPlayed(balance.usage),
    figure("actions", "Played, of the matches that offered it", "Action", balance.usage),
  ];
  return { ...files, [`${game.id}.md`]: `${page.join("\n\n")}\n` };
}
