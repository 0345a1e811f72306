import type { Param, Phrase } from "../../../shared/core/phrase.ts";
import type { Outcome } from "../../../shared/core/play.ts";
import { BARRACKS, circle, INNER_CELLS, OUTER_CELLS } from "../../../shared/games/colditz/board.ts";
import { EQUIPMENT, FACES, TUNNEL_IDS, type Part, type Stock } from "../../../shared/games/colditz/cards.ts";
import { cardName, circleName, obstacleName, say, wareNames } from "../../../shared/games/colditz/words.ts";
import { houseRule } from "../../../shared/games/colditz/house-rules.ts";
import { ROOMS } from "../../../shared/games/colditz/plan.ts";
import { rulings } from "../../../shared/games/colditz/rulings.ts";
import type { Table, TeamView } from "../../../shared/games/colditz/view.ts";
import type { Ending } from "../../kit/game.ts";
import { ownerOf } from "./layout.ts";
import type { ColditzScene } from "./scene.ts";

const listed = (items: Param[]): Param => (items.length > 0 ? items : say("nothing"));
const placesOf = (places: number[]): Param => listed(places.filter((place) => place >= 0).map(circleName));

export function stockName(stock: Stock): Param {
  return listed(
    EQUIPMENT.filter((item) => stock[item] > 0).map((item) => say(`count.${item}`, { count: stock[item] })),
  );
}

export function jailed(table: Table, seat: number): number {
  return table.pows.filter(
    (place, pow) => ownerOf(table, pow) === seat && (place === INNER_CELLS || place === OUTER_CELLS),
  ).length;
}

/** COL-35, COL-86: what covers one part of the viewer's Kit now, if anything does. */
export function kitSource({ table, secret, seat }: ColditzScene, part: Part): "manned" | "card" | "lent" | null {
  const owners = table.pows.flatMap((at, pow) => {
    const room = at >= 0 && circle(at).room;
    return room && ROOMS[room].symbol === part ? ownerOf(table, pow) : [];
  });
  if (owners.some((owner) => owner === seat)) return "manned";
  if (secret?.hand.map((card) => FACES[card]).some((face) => "parts" in face && face.parts.includes(part)))
    return "card";
  return owners.some((owner) => secret?.permits.includes(owner)) ? "lent" : null;
}

function readTeam(table: Table, { seat, out, kit, equipment, cards, escaped }: TeamView): Phrase[] {
  const who = { seat };
  if (out) return [say("read.out", { who })];
  const places = placesOf(table.pows.filter((_, pow) => ownerOf(table, pow) === seat));
  return [
    say("read.team", { who, escaped, kit: String(kit), equipment: stockName(equipment), cards }),
    say("read.pows", { who, places, jailed: jailed(table, seat) }),
  ];
}

/** COL-89: how long Do or Die is open, in a match where it closes before the end. */
export function daringNote(scene: ColditzScene): Phrase | null {
  const { round, lastRound } = scene.table;
  const { roundsWithoutDaring } = rulings(scene);
  const isOff = "noDoOrDie" in scene.options && scene.options.noDoOrDie === true;
  if (isOff || lastRound === 0 || roundsWithoutDaring === 0) return null;
  const until = lastRound - roundsWithoutDaring;
  return round <= until ? say("dare.until", { round: until }) : say("dare.closed");
}

export function read(scene: ColditzScene): Phrase[] {
  const { table, secret } = scene;
  const daring = daringNote(scene);
  const { round, lastRound, quota, guards } = table;
  return [
    say("read.round", { round, lastRound, quota }),
    ...(daring ? [daring] : []),
    ...table.teams.flatMap((team) => readTeam(table, team)),
    say("read.guards", {
      places: placesOf(guards),
      barracks: guards.filter((at) => at === BARRACKS).length,
      cards: table.securityCards,
    }),
    ...table.trails.flatMap((trail, pow) =>
      trail.length > 0 ? say("read.trail", { who: { seat: ownerOf(table, pow) }, places: trail.map(circleName) }) : [],
    ),
    ...TUNNEL_IDS.flatMap((id) => {
      const tunnel = table.tunnels[id];
      return tunnel ? say("read.tunnel", { tunnel: say(`area.${id}Tunnel`), who: { seat: tunnel.opener } }) : [];
    }),
    ...(table.opened.length > 0 ? [say("read.opened", { obstacles: table.opened.map(obstacleName) })] : []),
    say("read.supply", { stock: stockName(table.supply) }),
    ...(secret ? [say("read.hand", { cards: listed(secret.hand.map(cardName)) })] : []),
    ...(secret?.offers ?? []).map(({ from, to, give, want }) =>
      say("log.offered", { from: { seat: from }, to: { seat: to }, give: wareNames(give), want: wareNames(want) }),
    ),
  ];
}

const ESCAPES_TOLD = 3;

function story({ escapes, arrests }: Table): Phrase[] {
  const told = escapes.slice(-ESCAPES_TOLD).map(({ seat, target, means, round }) =>
    say("story.escape", {
      who: { seat },
      round,
      target: say(`area.${target}`),
      means: means.map((each) => say(`means.${each}`)),
    }),
  );
  return [...(told.length > 0 ? told : [say("story.nobody")]), say("story.arrests", { arrests })];
}

export function ending({ winners, reason }: Outcome, scene: ColditzScene): Ending {
  const { table } = scene;
  const { teams, revealed, escapes, quota, round } = table;
  const row = (german: Param, ally: (team: TeamView) => Param): Param[] => [german, ...teams.map(ally)];
  const secrets = ({ hands, doOrDie }: NonNullable<typeof revealed>): Ending["figures"] => [
    { label: say("end.hand"), values: hands.map((hand) => hand.map(cardName)) },
    { label: say("end.doOrDie"), values: row("", ({ seat }) => say("end.throws", { count: doOrDie[seat] ?? 0 })) },
  ];
  const ways = ({ seat }: TeamView): Param =>
    escapes
      .filter((escape) => escape.seat === seat)
      .map(({ target, means, round }) =>
        say("end.way", { target: say(`area.${target}`), means: means.map((each) => say(`means.${each}`)), round }),
      );
  const params = { who: winners.map((seat) => ({ seat })), count: winners.length, quota, round };
  const together = reason === "quota" && houseRule(scene, "alliesTogether");
  return {
    phrase: { key: together ? "ending.together" : `ending.${reason}`, params },
    story: story(table),
    figures: [
      { label: say("end.escapes"), values: row("", ({ escaped, out }) => (out ? say("chip.out") : escaped)) },
      { label: say("end.ways"), values: row("", ways) },
      { label: say("end.arrests"), values: row(table.arrests, () => "") },
      ...(revealed ? secrets(revealed) : []),
    ],
  };
}
