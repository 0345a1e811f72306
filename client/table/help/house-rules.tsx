import type { JSX } from "preact";
import { changedRules } from "../../../shared/core/house-rules.ts";
import { t } from "../../app/language.ts";
import type { GameEntry } from "../../kit/game.ts";
import { optionInWords, wordsOf } from "../../kit/loaded.tsx";

export interface HouseRuleWords {
  id: string;
  label: string;
  meaning: string;
}

/** The house rules that these options change, in words. */
export function houseRulesIn(entry: GameEntry, options: unknown): HouseRuleWords[] {
  const words = wordsOf(entry);
  const changed = changedRules(entry.houseRules, options);
  return Object.entries(entry.houseRules)
    .filter(([name]) => name in changed)
    .map(([name, { id }]) => ({
      id,
      label: optionInWords(words, name, changed[name]),
      meaning: words[`option.${name}.${String(changed[name])}.text`] ?? words[`option.${name}.text`] ?? "",
    }));
}

/** Nothing for a standard match. */
export function HouseRules({ entry, options }: { entry: GameEntry; options: unknown }): JSX.Element | null {
  const rules = houseRulesIn(entry, options);
  if (rules.length === 0) return null;
  return (
    <section class="house-rules" aria-label={t("house.title")}>
      <h2>{t("house.title")}</h2>
      <ul>
        {rules.map(({ id, label, meaning }) => (
          <li key={id}>
            <strong>{label}</strong> <span class="tag">{id}</span>
            <small>{meaning}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
