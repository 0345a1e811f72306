// The position in words, for tips, the text view and the end screen.
import { openSides } from "../../../shared/core/compass.ts";
import { must, nth } from "../../../shared/core/lists.ts";
import type { Param, Phrase } from "../../../shared/core/phrase.ts";
import type { Outcome, Seat } from "../../../shared/core/play.ts";
import type { Item } from "../../../shared/games/manor/cards.ts";
import { CELLS, cellName, printOf, type Cell, type Room } from "../../../shared/games/manor/house.ts";
import { nearest } from "../../../shared/games/manor/rituals.ts";
import type { Lasting, PlayerView, Table, Token } from "../../../shared/games/manor/view.ts";
import { houseRule } from "../../../shared/games/manor/house-rules.ts";
import { cardName, directionName, say, tileName } from "../../../shared/games/manor/words.ts";
import type { Ending } from "../../kit/game.ts";
import type { Scene } from "./scene.ts";

function roomName({ tile, colour }: Room): Phrase {
  if (tile === "start" || tile === "exit") return say(`room.${tile}`);
  const print = printOf(tile);
  return tileName(`${colour ?? print.colour}-${print.plan}`);
}

export function roomWords({ house, players }: Table, cell: Cell): Phrase {
  const room = must(house[cell]);
  const barricades = openSides(room.barred).map(directionName);
  const here = players.flatMap(({ at }, seat) => (at === cell ? [{ seat }] : []));
  const doors = openSides(room.doors).map(directionName);
  return say("room.tip", {
    cell: cellName(cell),
    room: roomName(room),
    doors,
    barred: barricades.length,
    barricades,
    count: here.length,
    players: here,
  });
}

export function tokenWords(scene: Scene, token: Token): Phrase {
  const ritual = say(`ritual.${token.ritual}`);
  if (token.claimedBy !== null) return say("token.claimed", { ritual, who: { seat: token.claimedBy } });
  const attempt = nearest(scene.table.house, token.ritual, houseRule(scene, "turnedRituals"));
  if (!attempt) return say("token.none", { ritual });
  const { colour, cells, missing } = attempt;
  return say("token.near", {
    ritual,
    colour: say(`colour.${colour}`),
    cells: cells.map(cellName),
    count: missing.length,
    missing: missing.map(cellName),
  });
}

/** What a card does for or to a seat, for any reader: its own text says "you". Null where the next event tells it. */
export function effectOn(card: Item, seat: Seat): Phrase | null {
  const told = (["food", "glass", "lantern", "lockbox", "saltCircle", "hex"] as const).find((each) => each === card);
  return told ? say(`effect.${told}`, { who: { seat } }) : null;
}

export function effectWords({ card, on, by }: Lasting): Phrase {
  if (card === "blackout")
    return say("chip.effect", { card: say("chaos.blackout"), effect: say("chaos.blackout.text") });
  return say("chip.effect", { card: cardName(card), effect: effectOn(card, on ?? by) ?? say(`card.${card}.text`) });
}

export function read(scene: Scene): Phrase[] {
  const { table, secret } = scene;
  const { players, lasting, house, rituals } = table;
  return [
    ...players.flatMap(({ at, cards, barricades }, seat) =>
      at === null ? [] : say("read.player", { who: { seat }, cell: cellName(at), cards, barricades }),
    ),
    ...lasting.map((effect) =>
      effect.card === "blackout"
        ? effectWords(effect)
        : say("read.effect", { card: cardName(effect.card), who: { seat: effect.on ?? effect.by } }),
    ),
    ...(secret?.hand.length ? [say("read.hand", { cards: secret.hand.map(cardName) })] : []),
    ...rituals.map((token) => tokenWords(scene, token)),
    ...CELLS.filter((cell) => house[cell]).map((cell) => roomWords(table, cell)),
  ];
}

function story(winner: Seat, { players, round }: Table): Phrase[] {
  const rooms = players.reduce((sum, { tally }) => sum + tally.discovered, 0);
  const foiled = players.flatMap(({ tally }, seat) => (tally.stopped > 0 ? { seat } : []));
  return [
    say("story.house", { round, rooms }),
    say("story.winner", { who: { seat: winner }, ...nth(players, winner).tally }),
    ...(foiled.length > 0 ? [say("story.foiled", { who: foiled })] : []),
  ];
}

export function ending({ winners, reason }: Outcome, { table }: Scene): Ending {
  const row = (label: Phrase, value: (player: PlayerView) => Param): Ending["figures"][number] => ({
    label,
    values: table.players.map(value),
  });
  const items = ({ hand }: PlayerView): Phrase[] => (hand ?? []).filter((card) => card !== "key").map(cardName);
  const held = [row(say("end.keys"), (player) => player.cards - items(player).length), row(say("end.hand"), items)];
  return {
    phrase: say(reason === "escape" ? "end.escape" : "end.resignation", { who: { seat: nth(winners, 0) } }),
    story: story(nth(winners, 0), table),
    figures: [
      ...(["rituals", "discovered", "steals", "stopped"] as const).map((name) =>
        row(say(`end.${name}`), ({ tally }) => tally[name]),
      ),
      ...(table.players.every(({ hand }) => hand) ? held : []),
    ],
  };
}
