import type { JSX } from "preact";
import { nth } from "../../../shared/core/lists.ts";
import { follow, nextWords, type Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Keeper, Power } from "../../../shared/games/haldo/cards.ts";
import { printedAp } from "../../../shared/games/haldo/rulings.ts";
import { say } from "../../../shared/games/haldo/words.ts";
import { Hand, type HeldCard } from "../../kit/hand.tsx";
import { powerFace } from "./faces.ts";
import { Goals, Kingdom } from "./panels.tsx";
import type { Scene } from "./scene.ts";

/** Everyone sees the cards of the player whose turn it is, to be able to advise. */
export function Dock({ scene }: { scene: Scene }): JSX.Element {
  const { table, seat, text, draft, offers } = scene;
  const { hand, keeper, item, charged } = nth(table.players, table.active);
  const card = (power: Power, corner: Phrase | null, path?: Path): HeldCard => ({
    face: powerFace(power),
    corner: corner ? text(corner) : undefined,
    path: seat === table.active ? path : undefined,
  });
  const verb = draft[0] === "discard" ? "discard" : "play";
  const actions = [
    ...(nextWords(offers, ["keeper"]) as Keeper[]).map((each) => card(each, null, ["keeper", each])),
    ...(table.card ? [card(table.card, say("dock.played"), follow(offers, ["power"]) ? ["power"] : undefined)] : []),
    ...hand.map((each) =>
      card(each, say("budget", { ap: printedAp(scene, each) }), table.phase === "card" ? [verb, each] : undefined),
    ),
  ];
  const itemState = table.effect ? say("card.working") : charged ? say("dock.item") : say("card.spent");
  const lasting = [
    ...(item ? [card(item, itemState, ["item"])] : []),
    ...(keeper ? [card(keeper, say("dock.keeper"))] : []),
  ];
  const owner = seat === table.active ? undefined : text(say("dock.hand", { who: { seat: table.active } }));
  return (
    <>
      <Hand scene={scene} cards={actions} caption={owner} />
      <Hand scene={scene} cards={lasting} />
      <div class="haldo-tools">
        <Goals scene={scene} />
        <Kingdom scene={scene} />
      </div>
    </>
  );
}
