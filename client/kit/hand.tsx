import type { JSX } from "preact";
import { follow, type Path } from "../../shared/core/offers.ts";
import { t } from "../app/language.ts";
import { Card, type CardFace } from "../ui/pieces.tsx";
import type { Scene } from "./game.ts";
import { startsWith } from "./paths.ts";

export interface HeldCard {
  face: CardFace;
  /** What picking it chooses. With a path it can be picked, if only to hear why not. */
  path?: Path;
  corner?: string;
}

interface HandProps {
  scene: Pick<Scene, "offers" | "picked" | "propose" | "putBack" | "text">;
  cards: HeldCard[];
  /** Says whose or which cards they are, where that is not plain. */
  caption?: string;
}

/**
 * Cards that all stay in view. Where room is short they show their names alone, and the one that is picked shows in
 * full. A press never plays a card: "Confirm" does, or the pick of its target.
 */
export function Hand({ scene, cards, caption }: HandProps): JSX.Element | null {
  const { offers, picked, text } = scene;
  const up = cards.findIndex(({ path }) => path && startsWith(picked, path));
  if (cards.length === 0) return null;
  return (
    <div class="hand" style={{ "--cards": cards.length }} role="group" aria-label={caption ?? t("table.hand")}>
      {caption && (
        <span class="hand-caption" aria-hidden="true">
          {caption}
        </span>
      )}
      <div class="hand-cards">
        {cards.map(({ face, path, corner }, index) => {
          const twins = cards.slice(0, index).filter((other) => other.face.title.key === face.title.key).length;
          const picking = path && {
            offer: path,
            playable: offers ? follow(offers, path) !== null : undefined,
            picked: index === up,
            onPick: () => (index === up ? scene.putBack() : scene.propose(path)),
          };
          return <Card key={`${face.title.key} ${twins}`} face={face} text={text} corner={corner} {...picking} />;
        })}
      </div>
    </div>
  );
}
