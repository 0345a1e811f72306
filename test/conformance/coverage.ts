/** The rule ids on a rules page, written **CHI-1**, that no test's name starts with. One name may start with several. */
export function untestedRules(page: string, testSources: string[]) {
  const names = /\b(?:test|it)\(\s*["'`]((?:[A-Z]{3}-\d+[ ,]+)+)|\)\(\s*["'`]((?:[A-Z]{3}-\d+[ ,]+)+)/g;
  const tested = testSources.flatMap((source) =>
    [...source.matchAll(names)].flatMap((m) => (m[1] ?? m[2]).split(/[ ,]+/)),
  );
  return ruleIds(page).filter((id) => !tested.includes(id));
}

export function ruleIds(page: string) {
  return [...page.matchAll(/\*\*([A-Z]{3}-\d+)\*\*/g)].map((match) => match[1]);
}

export function unrecordedEndings(game, records) {
  const own = records.filter((record) => record.rulesVersion === game.rulesVersion);
  return game.endings.filter((ending) => !own.some((record) => record.outcome.reason === ending));
}
