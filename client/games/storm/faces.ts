import armoury from "icon:axe-sword";
import barracks from "icon:bunk-beds";
import kitchen from "icon:cauldron";
import combat from "icon:crossed-swords";
import crown from "icon:crown";
import skull from "icon:death-skull";
import onwards from "icon:footprint";
import cell from "icon:imprisoned";
import dungeon from "icon:manacles";
import antidote from "icon:round-potion";
import guardhouse from "icon:beer-stein";
import servants from "icon:broom";
import again from "icon:rolling-dices";
import hiding from "icon:secret-door";
import key from "icon:skeleton-key";
import monster from "icon:spiked-dragon-head";
import stairs from "icon:stairs";
import hammer from "icon:thor-hammer";
import scroll from "icon:tied-scroll";
import knight from "icon:visored-helm";
import door from "icon:wooden-door";
import type { Item, Scene } from "../../../shared/games/storm/scenes.ts";
import type { SeatLook } from "../../board/seats.ts";

export const SCENE_ICONS: Record<Scene, string> = {
  ...{ door, guardhouse, servants, monster, barracks, kitchen },
  ...{ armoury, dungeon, hiding, throne: crown, combat, cell },
};
export const ITEM_ICONS: Record<Item, string> = { key, antidote, hammer, scroll };
export const ICONS = { skull, onwards, again, stairs, crown };
export const KNIGHT: SeatLook = { colour: "#15131c", symbol: knight };
