import type { JSX } from "preact";
import { clipped } from "../../shared/core/text.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { t } from "../app/language.ts";
import { playerName } from "../app/site.ts";
import { prefer, preferences } from "../app/storage.ts";

interface LineProps {
  value: string;
  most: number;
  onChange: (value: string) => void;
  placeholder: string;
  "aria-label"?: string;
  autocomplete?: "nickname";
  disabled?: boolean;
}

/** One line of a user's own text. */
export function LineInput({ most, onChange, ...rest }: LineProps): JSX.Element {
  const change = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const kept = clipped(field.value, most);
    if (kept !== field.value) field.value = kept;
    onChange(kept);
  };
  return <input type="text" dir="auto" onInput={change} {...rest} />;
}

/** A guest's name. A player has one already. */
export function NameField(): JSX.Element | null {
  if (playerName()) return null;
  return (
    <label class="field">
      <span>{t("name.label")}</span>
      <LineInput
        autocomplete="nickname"
        most={LIMITS.nameGraphemes}
        placeholder={t("name.guest")}
        value={preferences.value.name}
        onChange={(name) => prefer({ name })}
      />
    </label>
  );
}

export function ownName(): string {
  return playerName() ?? (preferences.value.name.trim() || t("name.guest"));
}
