import { signal } from "@preact/signals";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { say } from "../../../shared/games/storm/words.ts";
import {
  REMEDIES,
  RESULTS,
  VICTORIES,
  type Result,
  type Scene as SceneId,
} from "../../../shared/games/storm/scenes.ts";
import type { StormEvent, Table } from "../../../shared/games/storm/view.ts";
import type { Scene } from "../../kit/game.ts";
import { rememberedSwitch } from "../../kit/switches.ts";
import { ICONS, ITEM_ICONS, SCENE_ICONS } from "./faces.ts";

export type StormScene = Scene<Table, unknown, StormEvent>;

/** Whether each choice shows its odds. */
export const adviser = rememberedSwitch("storm.adviser", false);

/** The scene of the square that is pointed at, so that its table can be read before the move. */
export const peeked = signal<SceneId | null>(null);

export interface Gist {
  phrase: Phrase;
  icon: string;
  tone: "good" | "fair" | "risk" | "fatal";
}

/** What a result comes to, in a word or two. */
export function gistOf(result: Result): Gist {
  const effect = RESULTS[result];
  if (effect.to === "find") return { phrase: say(`gist.${effect.item}`), icon: ITEM_ICONS[effect.item], tone: "good" };
  if (effect.to === "end") {
    return VICTORIES.some((ending) => ending === effect.ending)
      ? { phrase: say("gist.victory"), icon: ICONS.crown, tone: "good" }
      : { phrase: say("gist.defeat"), icon: ICONS.skull, tone: "fatal" };
  }
  const looks: Record<typeof effect.to, [string, Gist["tone"]]> = {
    on: [ICONS.onwards, "fair"],
    again: [ICONS.again, "fair"],
    won: [ICONS.onwards, "good"],
    combat: [SCENE_ICONS.combat, "risk"],
    cell: [SCENE_ICONS.cell, "risk"],
    sixteen: [ICONS.stairs, "good"],
    offer: [SCENE_ICONS.hiding, "good"],
    king: [ITEM_ICONS.scroll, "good"],
  };
  const [icon, tone] = looks[effect.to];
  return { phrase: say(`gist.${effect.to}`), icon, tone };
}

/** STO-21: with a remedy, no die is rolled in the Throne Room. */
export function isRolled(scene: SceneId, { items }: Table): boolean {
  return scene !== "throne" || !REMEDIES.some((item) => items.includes(item));
}

/** The scene that the knight must roll for now, if any. */
export function facing(table: Table): SceneId | null {
  const { step, ending } = table;
  return ending || step === "march" || step === "choose" || step === "passage" || !isRolled(step, table) ? null : step;
}
