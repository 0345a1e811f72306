import type { JSX } from "preact";
import { ACTION_CARDS, type Keeper, type Power } from "../../../shared/games/haldo/cards.ts";
import { say } from "../../../shared/games/haldo/words.ts";
import { nth } from "../../../shared/core/lists.ts";
import { follow, nextWords, type Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { SeatMark } from "../../ui/controls.tsx";
import { Card } from "../../ui/pieces.tsx";
import { powerFace } from "./faces.ts";
import { Goals, Kingdom } from "./panels.tsx";
import type { Scene } from "./scene.ts";

/** With a `path` it can be picked, if only to hear why not. */
function PowerCard({
  scene,
  power,
  path,
  corner,
}: {
  scene: Scene;
  power: Power;
  path?: Path;
  corner?: Phrase;
}): JSX.Element {
  const { text, offers, draft } = scene;
  const picking = path &&
    offers && {
      onPick: () => scene.choose(path),
      playable: follow(offers, path) !== null,
      offer: path,
      picked: path.length === 1 && draft[0] === path[0],
    };
  return <Card face={powerFace(power)} text={text} corner={corner && text(corner)} {...picking} />;
}

/** Everyone sees the cards of the player whose turn it is, to be able to advise. */
function Cards({ scene }: { scene: Scene }): JSX.Element {
  const { table, text, draft, offers } = scene;
  const { hand, keeper, item, charged } = nth(table.players, table.active);
  const verb = draft[0] === "discard" ? "discard" : "play";
  const itemState = table.effect ? say("card.working") : charged ? say("dock.item") : say("card.spent");
  const keepers = nextWords(offers, ["keeper"]) as Keeper[];
  return (
    <div
      class="haldo-cards"
      key={table.tally.turns}
      role="group"
      aria-label={text(say("dock.hand", { who: { seat: table.active } }))}
    >
      <SeatMark look={scene.look(table.active)} />
      {keepers.map((each) => (
        <PowerCard key={each} scene={scene} power={each} path={["keeper", each]} />
      ))}
      {table.card && (
        <PowerCard
          key="played"
          scene={scene}
          power={table.card}
          path={follow(offers, ["power"]) ? ["power"] : undefined}
          corner={say("dock.played")}
        />
      )}
      {hand.map((card) => (
        <PowerCard
          scene={scene}
          power={card}
          path={table.phase === "card" ? [verb, card] : undefined}
          corner={say("budget", { ap: ACTION_CARDS[card].ap })}
        />
      ))}
      {item && <PowerCard key={item} scene={scene} power={item} path={["item"]} corner={itemState} />}
      {keeper && <PowerCard key={keeper} scene={scene} power={keeper} corner={say("dock.keeper")} />}
    </div>
  );
}

export function Dock({ scene }: { scene: Scene }): JSX.Element {
  return (
    <div class="haldo-dock">
      <Cards scene={scene} />
      <div class="haldo-tools">
        <Goals scene={scene} />
        <Kingdom scene={scene} />
      </div>
    </div>
  );
}
