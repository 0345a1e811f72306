import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { range } from "../../shared/core/lists.ts";
import type { Catalogue } from "../../shared/core/phrase.ts";
import type { Translate } from "../../shared/core/translate.ts";
import type { GameInfo, OptionSchema } from "../../shared/protocol/protocol.ts";
import { t } from "../app/language.ts";
import { wordsOf } from "../kit/loaded.tsx";
import { houseRulesIn } from "../table/help/house-rules.tsx";
import { Choice, Toggle } from "../ui/controls.tsx";
import type { ListedGame } from "./games.ts";
import { constantsOf, defaultOptions, optionsInWords, spanOf, type Options } from "./options.ts";

interface OptionProps {
  name: string;
  schema: OptionSchema;
  words: Catalogue;
  value: unknown;
  /** Set to have a range of numbers picked from a list, and not typed. */
  listed?: boolean;
  onChange: (value: unknown) => void;
}

/** One of a game's options, drawn from its JSON Schema. An integer that has a constant beside it is off when empty. */
function OptionField({ name, schema, words, value, listed, onChange }: OptionProps): JSX.Element {
  const label = words[`option.${name}`] ?? name;
  if (schema.type === "boolean") return <Toggle label={label} checked={value === true} onChange={onChange} />;
  const constants = constantsOf(schema);
  const span = spanOf(schema);
  const { minimum = 0, maximum = -1 } = span ?? {};
  if (!span || listed) {
    const options = [...constants, ...range(maximum + 1).slice(minimum)].map((each): [unknown, string] => [
      each,
      words[`option.${name}.${String(each)}`] ?? String(each),
    ]);
    return <Choice label={label} value={value} options={options} onChange={onChange} />;
  }
  const text = constants.includes(value) || Number.isNaN(value) ? "" : String(value);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        min={minimum}
        max={maximum}
        required={constants.length === 0}
        placeholder={constants.length > 0 ? t("setup.off") : undefined}
        value={text}
        onInput={({ currentTarget }) =>
          onChange(currentTarget.value === "" ? (constants[0] ?? NaN) : currentTarget.valueAsNumber)
        }
      />
    </label>
  );
}

function HouseRuleField(props: OptionProps): JSX.Element {
  const meaning = useId();
  return (
    <div class="house-rule" role="group" aria-describedby={meaning}>
      <OptionField {...props} listed />
      <small id={meaning}>{props.words[`option.${props.name}.text`]}</small>
    </div>
  );
}

/** Fields that are folded away behind what they come to. */
function Fold({ title, gist, children }: { title: string; gist: string; children: ComponentChildren }): JSX.Element {
  return (
    // A browser cannot point out a wrong entry that is folded away.
    <details class="options" onInvalidCapture={(event) => (event.currentTarget.open = true)}>
      <summary>
        {title} <span class="quiet">{gist}</span>
      </summary>
      {children}
    </details>
  );
}

interface PresetProps {
  game: GameInfo;
  translate: Translate;
  options: Options;
  onPick: (options: Options) => void;
}

/**
 * Named sets of options, each with its usual length. None is pressed once the options have been changed by hand.
 * Picking one leaves the house rules as they are.
 */
function Presets({ game, translate, options, onPick }: PresetProps): JSX.Element | null {
  if (game.presets.length < 2) return null;
  const houseRules = Object.fromEntries(Object.keys(game.houseRules).map((name) => [name, options[name]]));
  return (
    <div class="row presets" role="group" aria-label={t("setup.preset")}>
      {game.presets.map(({ id, minutes, options: own }) => {
        const whole = { ...defaultOptions(game), ...houseRules, ...(own as Options) };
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

interface GameOptionsProps {
  game: ListedGame;
  /** The game's own words, which name its presets. Undefined until they are loaded. */
  translate: Translate | undefined;
  options: Options;
  /** The options that have no field. */
  hidden?: readonly string[];
  onChange: (options: Options) => void;
  /** Called after `onChange` when a preset was picked. */
  onPreset?: (options: Options) => void;
}

/** A game's presets, its options and its house rules. */
export function GameOptions({
  game,
  translate,
  options,
  hidden = [],
  onChange,
  onPreset,
}: GameOptionsProps): JSX.Element {
  const { entry } = game;
  const fields = Object.entries(game.options.properties ?? {})
    .filter(([name]) => !hidden.includes(name))
    .map(([name, schema]): OptionProps => ({
      name,
      schema,
      words: wordsOf(entry),
      value: options[name],
      onChange: (value) => onChange({ ...options, [name]: value }),
    }));
  const houseRules = fields.filter(({ name }) => name in game.houseRules);
  const others = fields.filter((field) => !houseRules.includes(field));
  const chosen = houseRulesIn(entry, options).map(({ label }) => label);
  function pick(preset: Options): void {
    onChange(preset);
    onPreset?.(preset);
  }
  return (
    <>
      {translate && <Presets game={game} translate={translate} options={options} onPick={pick} />}
      {others.length > 0 && (
        <Fold title={t("setup.options")} gist={optionsInWords(options, entry)}>
          <div class="pair">
            {others.map((field) => (
              <OptionField key={field.name} {...field} />
            ))}
          </div>
        </Fold>
      )}
      {houseRules.length > 0 && (
        <Fold title={t("house.title")} gist={chosen.join(" · ") || t("house.none")}>
          {houseRules.map((field) => (
            <HouseRuleField key={field.name} {...field} />
          ))}
          {entry.rated && <p class="quiet">{t("house.unrated")}</p>}
        </Fold>
      )}
    </>
  );
}
