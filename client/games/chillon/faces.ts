import cobweb from "icon:cobweb";
import pot from "icon:cooking-pot";
import cape from "icon:cape-armor";
import bone from "icon:broken-bone";
import gears from "icon:gears";
import grab from "icon:grab";
import hourglass from "icon:hourglass";
import knapsack from "icon:knapsack";
import boot from "icon:leather-boot";
import lockpicks from "icon:lock-picking";
import push from "icon:push";
import returnArrow from "icon:return-arrow";
import bell from "icon:ringing-bell";
import robber from "icon:robber-hand";
import sprint from "icon:sprint";
import spy from "icon:spy";
import stones from "icon:stone-pile";
import wall from "icon:stone-wall";
import bag from "icon:swap-bag";
import clash from "icon:sword-clash";
import club from "icon:wood-club";
import { ATTACK_CARDS, CHEST_CARDS } from "../../../shared/games/chillon/cards.ts";
import { cardName, cardText, type Card } from "../../../shared/games/chillon/words.ts";
import type { CardFace } from "../../kit/game.ts";

export const CARD_ICONS: Record<Card, string> = {
  shove: push,
  drag: grab,
  cosh: club,
  informer: spy,
  alarm: bell,
  "shifting-walls": wall,
  pickpocket: robber,
  stash: bag,
  parry: clash,
  "loose-stones": stones,
  clatter: pot,
  "second-wind": sprint,
  contraband: knapsack,
  "twisted-ankle": bone,
  "wrong-turn": returnArrow,
  "grinding-walls": gears,
  "change-of-watch": hourglass,
  pick: lockpicks,
  empty: cobweb,
  boots: boot,
  tabard: cape,
};

export function faceOf(card: Card): CardFace {
  const colour = card in ATTACK_CARDS ? "#8a2b22" : card in CHEST_CARDS ? "#7a5616" : "#4b3a86";
  return { title: cardName(card), text: cardText(card), icon: CARD_ICONS[card], colour };
}
