import barracks from "icon:bunk-beds";
import skull from "icon:death-skull";
import cards from "icon:files";
import cells from "icon:imprisoned";
import run from "icon:run";
import type { JSX } from "preact";
import { allActions, type Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { BARRACKS } from "../../../shared/games/colditz/board.ts";
import { EQUIPMENT, FACES, PARTS, type Card as CardId, type Equipment } from "../../../shared/games/colditz/cards.ts";
import { itemName, say } from "../../../shared/games/colditz/words.ts";
import { GERMAN } from "../../../shared/games/colditz/view.ts";
import { Hand, type HeldCard } from "../../kit/hand.tsx";
import { Icon } from "../../ui/controls.tsx";
import { Chip, Die } from "../../ui/pieces.tsx";
import { faceOf, ICONS, ITEM_ICONS } from "./faces.ts";
import { daringNote, jailed, kitSource } from "./reading.ts";
import type { ColditzScene } from "./scene.ts";

type Props = { scene: ColditzScene };

export function Holdings({ scene: { table, text }, seat }: Props & { seat: Seat }): JSX.Element {
  const team = table.teams[seat - 1];
  const count = team?.cards ?? table.securityCards;
  const hand = (
    <Chip word={text(say("word.cards"))} icon={cards} label={text(say("chip.cards", { count }))}>
      {count}
    </Chip>
  );
  if (!team) {
    const ready = table.guards.filter((at, id) => at === BARRACKS && !table.resting.includes(id)).length;
    return (
      <>
        {hand}
        <Chip word={text(say("word.barracks"))} icon={barracks} label={text(say("chip.barracks", { count: ready }))}>
          {ready}
        </Chip>
      </>
    );
  }
  if (team.out) return <Chip word={text(say("word.out"))} icon={skull} label={text(say("chip.out"))} tone="warn" />;
  const { escaped, equipment } = team;
  const inCells = jailed(table, seat);
  return (
    <>
      <Chip
        word={text(say("word.escaped"))}
        icon={run}
        label={text(say("chip.escaped", { escaped, quota: table.quota }))}
        tone={escaped > 0 ? "gold" : undefined}
      >
        {escaped}/{table.quota}
      </Chip>
      {hand}
      {team.kit && <Chip word={text(say("word.kit"))} icon={ICONS.kit} label={text(say("chip.kit"))} tone="gold" />}
      {EQUIPMENT.filter((item) => equipment[item] > 0).map((item) => (
        <Chip
          word={text(itemName(item))}
          icon={ITEM_ICONS[item]}
          label={text(say(`count.${item}`, { count: equipment[item] }))}
        >
          {equipment[item]}
        </Chip>
      ))}
      {inCells > 0 && (
        <Chip
          word={text(say("word.jailed"))}
          icon={cells}
          label={text(say("chip.jailed", { count: inCells }))}
          tone="warn"
        >
          {inCells}
        </Chip>
      )}
      {team.covered && <Chip word={text(say("card.cover"))} icon={ICONS.cover} label={text(say("card.cover"))} />}
      {!team.doOrDie && <Chip word={text(say("word.dared"))} icon={skull} label={text(say("chip.dared"))} />}
    </>
  );
}

export function Budget({ scene: { table, text } }: Props): JSX.Element | null {
  if (table.throws.length === 0) return null;
  return (
    <span class="colditz-pool">
      <span aria-hidden="true">
        {table.throws.flat().map((face) => (
          <Die face={face} />
        ))}
      </span>
      {text(say("dock.pips", { pips: table.pips }))}
    </span>
  );
}

/** One press when there is one way to make the claim. Otherwise the bar asks which. */
function Claim({
  scene,
  path,
  icon,
  phrase,
}: Props & { path: Path; icon: string; phrase: Phrase }): JSX.Element | null {
  const [first, another] = allActions(scene.offers, path);
  if (!first) return null;
  return (
    <button
      type="button"
      class="primary colditz-claim"
      data-offer={(another ? path : first).join(" ")}
      onClick={() => scene.choose(another ? path : first)}
    >
      <Icon outline={icon} /> {scene.text(phrase)}
    </button>
  );
}

function heldCard(scene: ColditzScene, card: CardId, verb: string): HeldCard {
  const claim =
    verb === "play" && FACES[card].kind === "parts"
      ? allActions(scene.offers, ["kit"]).find(([, set]) => set?.includes(card))
      : undefined;
  return { face: faceOf(card, scene.rulesVersion), path: claim ?? [verb, card] };
}

/** The four signs that an Ally needs for a Kit, ticked where he has them. */
function KitList({ scene }: Props): JSX.Element | null {
  const { table, seat, text } = scene;
  const team = table.teams[(seat ?? GERMAN) - 1];
  if (!team || team.out || team.kit) return null;
  return (
    <div class="colditz-kit" role="group" aria-label={text(say("dock.kit"))}>
      <span aria-hidden="true">{text(say("dock.kit"))}</span>
      {PARTS.map((part) => {
        const source = kitSource(scene, part);
        const held = source !== null;
        const label = text(say(`kit.${source ?? "wanted"}`, { item: itemName(part) }));
        return (
          <Chip word={text(itemName(part))} icon={ITEM_ICONS[part]} label={label} tone={held ? "gold" : undefined}>
            {held ? "✓" : "?"}
          </Chip>
        );
      })}
    </div>
  );
}

/** What an Ally should be working towards. */
function goal({ table, seat }: ColditzScene): Phrase {
  const team = seat === null ? undefined : table.teams[seat - 1];
  if (!team || team.out) return say(seat === GERMAN ? "goal.german" : "goal.watch", { quota: table.quota });
  return say(team.kit ? "goal.route" : "goal.kit");
}

export function Dock({ scene }: Props): JSX.Element {
  const { table, secret, text, draft } = scene;
  const cards = [
    ...(secret?.choice ?? []).map((card) => heldCard(scene, card, "keep")),
    ...(secret?.hand ?? []).map((card) => heldCard(scene, card, draft[0] === "discard" ? "discard" : "play")),
  ];
  const daring = daringNote(scene);
  const supply = (item: Equipment): string =>
    text(say("dock.left", { item: itemName(item), count: table.supply[item] }));
  return (
    <>
      <Hand scene={scene} cards={cards} />
      <Claim scene={scene} path={["kit"]} icon={ICONS.kit} phrase={say("do.kit")} />
      {EQUIPMENT.map((item) => (
        <Claim
          scene={scene}
          path={["claim", item]}
          icon={ITEM_ICONS[item]}
          phrase={say("do.claim", { item: itemName(item) })}
        />
      ))}
      <KitList scene={scene} />
      {cards.length < 3 && <p class="dock-note">{text(goal(scene))}</p>}
      <div class="colditz-supply">
        <span>
          {daring && `${text(daring)} · `}
          {text(say("dock.round", { round: table.round, lastRound: table.lastRound }))}
        </span>
        <span>
          {EQUIPMENT.map((item) => (
            <Chip word={text(itemName(item))} icon={ITEM_ICONS[item]} label={supply(item)}>
              {table.supply[item]}
            </Chip>
          ))}
        </span>
      </div>
    </>
  );
}
