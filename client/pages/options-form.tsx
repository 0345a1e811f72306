import type { JSX } from "preact";
import type { Catalogue } from "../../shared/core/phrase.ts";
import type { Translate } from "../../shared/core/translate.ts";
import type { GameInfo, OptionSchema } from "../../shared/protocol/protocol.ts";
import { t } from "../app/language.ts";
import { Choice, Toggle } from "../ui/controls.tsx";

interface OptionProps {
  name: string;
  schema: OptionSchema;
  words: Catalogue;
  value: unknown;
  onChange: (value: unknown) => void;
}

function constantsOf(schema: OptionSchema): unknown[] {
  if (schema.anyOf) return schema.anyOf.flatMap(constantsOf);
  return schema.enum ?? ("const" in schema ? [schema.const] : schema.type === "null" ? [null] : []);
}

/** One of a game's options, drawn from its JSON Schema. An integer that has a constant beside it is off when empty. */
export function OptionField({ name, schema, words, value, onChange }: OptionProps): JSX.Element {
  const label = words[`option.${name}`] ?? name;
  if (schema.type === "boolean") return <Toggle label={label} checked={value === true} onChange={onChange} />;
  const constants = constantsOf(schema);
  const span = [schema, ...(schema.anyOf ?? [])].find(({ minimum }) => minimum !== undefined);
  if (!span) {
    const options = constants.map((constant): [unknown, string] => [
      constant,
      words[`option.${name}.${String(constant)}`] ?? String(constant),
    ]);
    return <Choice label={label} value={value} options={options} onChange={onChange} />;
  }
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        min={span.minimum}
        max={span.maximum}
        required={constants.length === 0}
        placeholder={constants.length > 0 ? t("setup.off") : undefined}
        defaultValue={constants.includes(value) ? "" : String(value)}
        onInput={({ currentTarget }) =>
          onChange(currentTarget.value === "" ? constants[0] : currentTarget.valueAsNumber)
        }
      />
    </label>
  );
}

/** A table's options for those who did not choose them. What is switched off is left out. */
export function optionsInWords(options: unknown, words: Catalogue): string {
  const chosen = Object.entries(options as Record<string, string | number | boolean | null>);
  return chosen
    .filter(([, value]) => value !== false && value !== null && value !== "off")
    .map(([name, value]) => {
      const label = words[`option.${name}`] ?? name;
      return value === true ? label : (words[`option.${name}.${value}`] ?? `${label}: ${value}`);
    })
    .join(" · ");
}

type Options = Record<string, unknown>;

interface PresetProps {
  game: GameInfo;
  translate: Translate;
  options: Options;
  onPick: (options: Options) => void;
}

export function defaultOptions({ options }: GameInfo): Options {
  return Object.fromEntries(Object.entries(options.properties ?? {}).map(([name, schema]) => [name, schema.default]));
}

/** Named sets of options, each with its usual length. None is pressed once the options have been changed by hand. */
export function Presets({ game, translate, options, onPick }: PresetProps): JSX.Element | null {
  if (game.presets.length < 2) return null;
  return (
    <div class="row presets" role="group" aria-label={t("setup.preset")}>
      {game.presets.map(({ id, minutes, options: own }) => {
        const whole = { ...defaultOptions(game), ...(own as Options) };
        const chosen = Object.entries(whole).every(([name, value]) => options[name] === value);
        return (
          <button type="button" key={id} aria-pressed={chosen} onClick={() => onPick(whole)}>
            {translate({ key: `preset.${id}` })} <span class="quiet">{t("setup.minutes", { minutes })}</span>
          </button>
        );
      })}
    </div>
  );
}
