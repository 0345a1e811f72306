import type { JSX } from "preact";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { START } from "../../../shared/games/storm/castle.ts";
import { itemText, say } from "../../../shared/games/storm/words.ts";
import { ITEMS, TABLES, type Scene } from "../../../shared/games/storm/scenes.ts";
import type { Beat } from "../../../shared/games/storm/view.ts";
import { Icon, Toggle } from "../../ui/controls.tsx";
import { Chip, Die } from "../../ui/pieces.tsx";
import { CREDIT_LINK } from "./credit.ts";
import { ITEM_ICONS, SCENE_ICONS } from "./faces.ts";
import { adviser, facing, gistOf, peeked, type StormScene } from "./scene.ts";

type Props = { scene: StormScene };

const told = (beat: Beat): Phrase => say(`tale.${beat}`);

/** The part of the tale that belongs to this moment: what has been told since the last roll or move. */
function story({ table: { step, at, ending }, events }: StormScene): Phrase[] {
  if (ending) return [say(`ending.${ending}`)];
  if (step === "choose") return [say("story.choose")];
  if (at === START) return [say("tale.begins")];
  const since = events.slice(events.findLastIndex(({ type }) => type === "rolled" || type === "walked") + 1);
  const beats = since.flatMap((event) => (event.type === "told" ? event.beat : []));
  if (beats.length === 0) return [say("story.quiet")];
  return beats.slice(beats.at(-1) === "cell.opens" ? -2 : -1).map(told);
}

function Outcomes({ scene: { table, text }, of }: Props & { of: Scene }): JSX.Element {
  const rolled = !peeked.value && table.last?.scene === of ? table.last.die : 0;
  return (
    <section class="storm-outcomes">
      <h2>
        <Icon outline={SCENE_ICONS[of]} /> {text(say(`scene.${of}`))}
      </h2>
      <ol>
        {TABLES[of].map(gistOf).map(({ phrase, icon, tone }, index) => (
          <li data-tone={tone} aria-current={rolled === index + 1}>
            <Die face={index + 1} />
            <Icon outline={icon} />
            <span>{text(phrase)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Pack({ scene }: Props): JSX.Element {
  const { table, text } = scene;
  return (
    <ul class="storm-pack">
      {ITEMS.map((item) => (
        <li class={table.items.includes(item) ? "held" : undefined}>
          <Icon outline={ITEM_ICONS[item]} />
          <span>
            <strong>
              {text(say(table.items.includes(item) ? "pack.held" : "pack.missing", { item: say(`gist.${item}`) }))}
            </strong>
            {text(itemText(item, scene))}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Dock({ scene }: Props): JSX.Element {
  const { table, text } = scene;
  const shown = peeked.value ?? facing(table) ?? table.last?.scene;
  return (
    <div class="storm-dock">
      <p class="storm-story">
        {story(scene)
          .map((phrase) => text(phrase))
          .join(" ")}
      </p>
      {shown && <Outcomes scene={scene} of={shown} />}
      <Pack scene={scene} />
    </div>
  );
}

export function Holdings({ scene: { table, text } }: Props): JSX.Element {
  return (
    <>
      {table.items.map((item) => (
        <Chip word={text(say(`gist.${item}`))} icon={ITEM_ICONS[item]} label={text(say(`item.${item}`))} tone="gold" />
      ))}
      <span class="storm-credit">
        {text(say("credit"))} <a href={CREDIT_LINK}>stormthecastle.com</a>
      </span>
    </>
  );
}

export function Budget({ scene: { table, text } }: Props): JSX.Element {
  const label = text(adviser.on ? say("adviser.on", { chance: table.chance }) : say("adviser.off"));
  return (
    <span class="storm-adviser">
      <Toggle label={label} checked={adviser.on} onChange={adviser.set} />
    </span>
  );
}

/** The whole match as one tale, with a paragraph for each scene. */
export function Epilogue({ scene: { table, text } }: Props): JSX.Element {
  const paragraphs: Phrase[][] = [[say("tale.begins")]];
  for (const beat of table.tale) {
    if (beat.endsWith(".opens") || beat.startsWith("quiet.")) paragraphs.push([]);
    paragraphs.at(-1)?.push(told(beat));
  }
  if (table.ending) paragraphs.push([say(`ending.${table.ending}`)]);
  return (
    <article class="storm-tale" tabIndex={0} aria-label={text(say("end.tale"))}>
      <h3>{text(say("end.tale"))}</h3>
      {paragraphs.map((phrases) => (
        <p>{phrases.map((phrase) => text(phrase)).join(" ")}</p>
      ))}
    </article>
  );
}
