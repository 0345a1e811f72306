// A house rule is an option that changes a rule of the standard game. A match with one is not rated.

/** By the name of each option: the id of its rule on the rules page, and its value in the standard game. */
export type HouseRules<Values = Record<string, unknown>> = {
  readonly [Name in keyof Values]: { readonly id: string; readonly standard: Values[Name] };
};

/** A game's state, or a match as a client knows it. A house rule that it does not name has its standard value. */
export interface WithOptions<Values> {
  options?: Partial<Values>;
}

export type HouseRuleReader<Values> = <Name extends keyof Values>(
  match: WithOptions<Values>,
  name: Name,
) => Values[Name];

export function houseRuleFrom<Values>(rules: HouseRules<Values>): HouseRuleReader<Values> {
  return ({ options }, name) => options?.[name] ?? rules[name].standard;
}

/** The house rules that these options set to something other than the standard, with their values. */
export function changedRules<Values>(rules: HouseRules<Values>, options: unknown): Partial<Values> {
  const given = options as Partial<Values>;
  const names = Object.keys(rules) as (keyof Values)[];
  const changed = names.filter((name) => given[name] !== undefined && given[name] !== rules[name].standard);
  return Object.fromEntries(changed.map((name) => [name, given[name]])) as Partial<Values>;
}

export function hasHouseRules(rules: HouseRules, options: unknown): boolean {
  return Object.keys(changedRules(rules, options)).length > 0;
}

/** What a new state is given, in a game whose states keep no other options. A standard match is given nothing. */
export function stampHouseRules<Values>(rules: HouseRules<Values>, options: Partial<Values>): WithOptions<Values> {
  const changed = changedRules(rules, options);
  return Object.keys(changed).length > 0 ? { options: changed } : {};
}
