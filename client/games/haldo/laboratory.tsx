import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { DIRECTIONS, type Direction } from "../../../shared/core/compass.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { Unreadable } from "../../../shared/games/haldo/notation.ts";
import type { Volley } from "../../../shared/games/haldo/view.ts";
import { directionName, say } from "../../../shared/games/haldo/words.ts";
import { outsideLink } from "../../kit/requests.ts";
import { Choice, Toggle } from "../../ui/controls.tsx";
import { CopyLink } from "../../ui/share.tsx";
import { StageView } from "../../ui/stage-view.tsx";
import { Experiment } from "./experiment.ts";
import { PAGE } from "./layout.ts";
import { log } from "./log.ts";
import { Portrait } from "./portrait.tsx";
import { EXAMPLES, TOOLS, wins, type ToolName } from "./workbench.ts";

interface Props {
  text: (phrase: Phrase) => string;
}

function Result({ result, won, text }: Props & { result: Volley; won: boolean }): JSX.Element {
  const { flights, damage, burns, events } = result;
  return (
    <>
      <p>
        <strong>{text(say("lab.result", { damage, count: burns.length, burns }))}</strong>
      </p>
      {won && <p class="haldo-won">{text(say("lab.won"))}</p>}
      <ol>
        {events
          .flatMap((event) => log(event) ?? [])
          .map(({ phrase }) => (
            <li>{text(phrase)}</li>
          ))}
      </ol>
      <p>
        <code>{flights}</code>
      </p>
    </>
  );
}

function Controls({ experiment, fault, text }: Props & { experiment: Experiment; fault: string | false }): JSX.Element {
  const setup = experiment.setup.value;
  const readable = setup instanceof Unreadable ? null : setup;
  return (
    <fieldset disabled={experiment.flying.value}>
      <div class="haldo-palette" role="group" aria-label={text(say("lab.pieces"))}>
        {(Object.keys(TOOLS) as ToolName[]).map((name) => (
          <button
            type="button"
            class={`haldo-tool-${name}`}
            aria-pressed={experiment.tool.value === name}
            onClick={() => (experiment.tool.value = name)}
          >
            <Portrait figure={TOOLS[name].figure} />
            {text(say(`tool.${name}`))}
          </button>
        ))}
      </div>
      <div class="haldo-line">
        <Choice
          label={text(say("lab.direction"))}
          value={readable?.direction ?? "N"}
          options={DIRECTIONS.map((each): [Direction, string] => [each, text(directionName(each))])}
          onChange={(direction) => experiment.edit((each) => (each.direction = direction))}
        />
        <Toggle
          label={text(say("lab.hidden"))}
          checked={readable?.land.hidden ?? false}
          onChange={(hidden) => experiment.edit(({ land }) => (land.hidden = hidden))}
        />
        <Toggle
          label={text(say("lab.launch"))}
          checked={readable?.exit !== "entry"}
          onChange={(on) => experiment.edit((each) => (each.exit = on ? undefined : "entry"))}
        />
      </div>
      <label class="field">
        <span>{text(say("lab.setup"))}</span>
        <textarea
          rows={3}
          maxLength={1980}
          spellcheck={false}
          value={experiment.text.value}
          aria-invalid={!readable}
          onInput={(event) => experiment.write(event.currentTarget.value)}
        />
      </label>
      {fault && (
        <p class="haldo-fault" aria-hidden="true">
          {fault}
        </p>
      )}
      <div class="haldo-line" role="group" aria-label={text(say("lab.examples"))}>
        {(Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]).map((name) => (
          <button type="button" onClick={() => experiment.write(EXAMPLES[name])}>
            {text(say(`lab.example.${name}`))}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** Where there is no WebGL the board stays blank, and the text field and the written result do the job. */
export function Laboratory({ text }: Props): JSX.Element {
  const experiment = useMemo(() => new Experiment(), []);
  const [setup, result, flying] = [experiment.setup.value, experiment.result.value, experiment.flying.value];
  const fault =
    setup instanceof Unreadable &&
    text(say("lab.unreadable", { part: setup.part, fault: say(`fault.${setup.fault}`) }));
  return (
    <section class="haldo-lab">
      <header>
        <h1>{text(say("lab.title"))}</h1>
        <p>{text(say("lab.intro"))}</p>
      </header>
      <div class="haldo-bench">
        <StageView
          size={PAGE}
          tempo={experiment.tempo}
          onStage={(stage) => experiment.attach(stage, text)}
          onFailure={() => undefined}
        />
      </div>
      <div class="haldo-controls">
        <div class="haldo-line">
          <button type="button" class="primary" disabled={!!fault} onClick={() => flying || void experiment.fire()}>
            {text(say("lab.fire"))}
          </button>
          {result && !flying && (
            <button type="button" onClick={() => experiment.write(experiment.text.value)}>
              {text(say("lab.reset"))}
            </button>
          )}
          <CopyLink url={outsideLink(`g/haldo/laboratory?${new URLSearchParams({ setup: experiment.text.value })}`)} />
        </div>
        <div role="status" class="haldo-report">
          {(fault || experiment.failure.value) && <p class="haldo-fault">{fault || experiment.failure.value}</p>}
          {experiment.remark.value && <p>{text(experiment.remark.value)}</p>}
          {result && (
            <Result result={result} won={!(setup instanceof Unreadable) && wins(setup.land, result)} text={text} />
          )}
        </div>
        <Controls experiment={experiment} fault={fault} text={text} />
      </div>
    </section>
  );
}
