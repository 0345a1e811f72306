import fc from "fast-check";
import { expect, test } from "vitest";
import { BadInput } from "../../../server/engine/game.ts";
import { haldo } from "../../../server/games/haldo/index.ts";
import { tileName, TILES } from "../../../shared/games/haldo/land.ts";
import { readSetup, writeSetup } from "../../../shared/games/haldo/notation.ts";
import { scene, volley } from "./builder.ts";
import { EXAMPLES } from "./examples.ts";

/** The eastward flight of an archer on a3. */
const east = (setup) =>
  volley(`archer a3; ${setup}`)
    .flights.split("; ")
    .find((flight) => flight[0] === "E");

test.each(EXAMPLES)("worked example $name", ({ setup, flights, result }) => {
  const answer = volley(setup);
  expect(answer).toMatchObject({ burns: [], lights: [], void: 0, ...result });
  expect(answer.flights).toBe(flights);
});

test("HAL-1 the choice of arrows changes nothing in phase two before the shooting", () => {
  const [chaotic, standard] = ["haldo", "standard"].map((arrows) => {
    const { events } = scene("Trogdor e5; knight a1; standing d4", { arrows }).act("end");
    return events.slice(
      0,
      events.findIndex(({ type }) => type === "volley" || type === "shot"),
    );
  });
  expect(chaotic.at(-1).type).toBe("archerMarched");
  expect(chaotic).toEqual(standard);
});

test("HAL-31 the archer marches the same path, wrapping, and harms and repairs nothing on the way", () => {
  const game = scene("archer c1; Trogdor c5; blaze c4").act("end");
  expect(game.all("archerMarched")[0].route.map(tileName)).toEqual(["c1", "c5", "c4", "d4"]);
  expect([game.damage, game.at("flaming")]).toEqual([0, "c4"]);
});

test("HAL-32 the standard archer hits anywhere on the line of his last step but his own tile", () => {
  const shot = (setup) => scene(setup, { arrows: "standard" }).act("end");
  expect(["a1", "e1", "b1", "b4"].map((tile) => shot(`Trogdor ${tile}`).damage)).toEqual([1, 1, 0, 0]);
  const blocked = shot("Trogdor e1; cottage e1; standing c2");
  expect([blocked.damage, blocked.at("standing"), blocked.all("arrow")]).toEqual([1, "c1", []]);
});

test("HAL-33 four arrows fly north, south, east and west, each after the runs of the last", () => {
  const { events, flights } = volley("archer c3; Trogdor c3; standing c2 c4; next SS N");
  const order = events.filter(({ type }) => type === "arrow" || type === "ran").map((event) => event.heading ?? "ran");
  expect(order).toEqual(["N", "ran", "ran", "S", "E", "W"]);
  expect(flights).toContain("S c4* c5* off");
});

test("HAL-34 Trogdor lights every arrow on his tile, even in hiding", () => {
  expect(volley("archer a1; Trogdor a1; hidden").burns).toEqual("b1 c1 d1 e1 a2 a3 a4 a5".split(" "));
});

test("HAL-35 the archer's tile does not touch a launch, but does touch a return", () => {
  expect(east("blaze a3; tunnel a3 e5; knight a3; standing a3")).toBe("E b3 c3 d3 e3 off");
  expect(east("knight b3; direction W; standing a3")).toBe("E b3 a3 peasant");
  expect(volley("archer a3; Trogdor a3").burns).not.toContain("a3");
});

test("HAL-36 an arrow crosses mountains, forests and the lake, and never wraps", () => {
  expect(east("mountain b3; forest c3; lake d3")).toBe("E b3 c3 d3 e3 off");
});

test("HAL-37 a tile is resolved in order of priority", () => {
  const things = ["standing b3", "tunnel b3 e1", "knight b3", "cottage b3", "Troghammer b3", "Trogdor b3"];
  expect(things.map((_, first) => east(things.slice(first).join(";")))).toEqual([
    "E b3 peasant",
    "E b3 >e1 off",
    "E b3 b2 b1 off",
    "E b3 cottage",
    "E b3 spin",
    "E b3 Trogdor",
  ]);
  expect(east("blaze b3; fallen b3")).toBe("E b3* peasant");
});

test("HAL-38 a flaming cottage lights an arrow for good, and shelters nobody", () => {
  expect(east("blaze c3; lake d3")).toBe("E b3 c3* d3* e3* off");
  expect(east("blaze c3; Trogdor c3")).toBe("E b3 c3* Trogdor");
});

test("HAL-39 a flaming arrow burns where it catches fire, the lake, both tunnels and its last tile", () => {
  const { burns } = volley("archer a3; blaze b3; lake c3; tunnel d3 d5; Troghammer e5");
  expect(burns).toEqual(["b3", "c3", "d3", "d5", "e5"]);
});

test("HAL-40 an arrow hits one peasant, a standing one if it can", () => {
  expect(volley("archer a3; standing b3 b3; fallen b3")).toMatchObject({ standing: ["b3"], fallen: ["b3", "b3"] });
  expect(volley("archer a3; fallen b3")).toMatchObject({ fallen: ["b3"], void: 0 });
  const cremated = volley("archer a3; blaze b3; fallen c3 c3");
  expect(cremated).toMatchObject({ fallen: ["c3"], void: 1, burns: ["b3", "c3"] });
  expect(cremated.events.map(({ type }) => type)).not.toContain("ran");
});

test("HAL-41 a tunnel keeps the heading that an arrow came in with, and its exit is resolved", () => {
  expect(east("knight b3; direction S; tunnel b4 e2")).toBe("E b3 b4 >e2 e3 e4 e5 off");
  expect(east("tunnel b3 d2; knight d2; direction N")).toBe("E b3 >d2 d1 off");
  expect(east("tunnel b3 d2; standing d2")).toBe("E b3 >d2 peasant");
});

test("HAL-42 each knight deflects once, one per entry, even without a change of heading", () => {
  expect(east("knight c3 c3; direction N")).toBe("E b3 c3 c2 c1 off");
  expect(east("knight b3 d3; direction E; Trogdor d3")).toBe("E b3 c3 d3 e3 off");
  expect(east("knight b3 b1; direction N")).toBe("E b3 b2 b1 c1 d1 e1 off");
  expect(east("tunnel c3 a3; knight b3; direction E; Trogdor b3")).toBe("E b3 c3 >a3 b3 Trogdor");
});

test("HAL-43 a cottage stops an arrow, and burns only if it is eligible and the arrow flaming", () => {
  expect(volley("archer a3; cottage c3; Trogdor c3; burnt all-but e5")).toMatchObject({ damage: 0, lights: [] });
  expect(volley("archer a3; blaze b3; cottage c3; burnt all-but c3 e5").lights).toEqual(["c3"]);
  expect(volley("archer a3; blaze b3; cottage c3; burnt all-but d4").lights).toEqual([]);
});

test("HAL-44 the spin hits the eight tiles around, cottage or not, but not a hidden Trogdor", () => {
  const damage = (trogdor) => volley(`archer a1; Troghammer a3; standing b2; Trogdor ${trogdor}`).damage;
  expect(["b4", "a3", "e3", "b3; cottage b3", "b3; hidden"].map(damage)).toEqual([1, 0, 0, 1, 0]);
});

test("HAL-45 an arrow ends at Trogdor even when a power protects him", () => {
  const game = scene("Trogdor d1", { card: "duck" }).act("end");
  expect([game.damage, game.all("arrow")[2].end]).toEqual([0, "Trogdor"]);
});

test("HAL-46 a loop is cut only when the arrow is exactly as it was", () => {
  expect(east("tunnel d3 a3")).toBe("E b3 c3 d3 >a3 b3 c3 d3 loop");
  expect(east("tunnel d3 a3; blaze a3")).toBe("E b3 c3 d3 >a3* b3* c3* d3* >a3* b3* c3* d3* loop");
});

test("every volley on a random board ends", () => {
  const tile = fc.constantFrom(...TILES.map(tileName));
  const part = (word, minLength, maxLength) =>
    fc.uniqueArray(tile, { minLength, maxLength }).map((tiles) => (tiles.length ? `${word} ${tiles.join(" ")}` : ""));
  const board = fc.tuple(
    ...["archer", "Trogdor"].map((word) => part(word, 1, 1)),
    ...["knight", "knight", "Troghammer", "fallen"].map((word) => part(word, 0, 1)),
    ...["blaze", "cottage", "standing"].map((word) => part(word, 0, 3)),
    part("tunnel", 2, 2),
    part("burnt", 0, 25),
    fc.constantFrom(..."NESW").map((direction) => `direction ${direction}`),
  );
  const endings = new Set();
  const property = fc.property(board, (parts) => {
    const setup = parts.join(";");
    const arrows = volley(setup).events.filter(({ type }) => type === "arrow");
    expect(arrows.length).toBeGreaterThan(0);
    for (const { tiles, end } of arrows) {
      expect(tiles.length).toBeLessThan(50);
      endings.add(end);
    }
    expect(readSetup(writeSetup(readSetup(setup)))).toEqual(readSetup(setup));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
  expect([...endings].sort()).toEqual(["Trogdor", "cottage", "loop", "off", "peasant", "spin"]);
});

test("the laboratory reads any case and spacing", () => {
  expect(volley("  ARCHER\tA3 ;trogdor   C2;\nTunnel c3,B5;; KNIGHT c3; Direction n;")).toEqual(
    volley(EXAMPLES[0].setup),
  );
});

test("the laboratory stops at a death, and plays the last stand when it is given five paths", () => {
  const death = volley("archer a3; Trogdor a2; meter 0");
  expect(death).toMatchObject({ flights: "N a2 Trogdor", damage: 1, burns: [], void: 0 });
  expect(death.events.at(-1)).toMatchObject({ type: "damaged", fatal: true });
  expect(volley("archer a3; Trogdor a2; meter 0; next E E E E E").burns).toEqual(["a2", "b2", "c2", "d2", "e2"]);
});

test.each([
  "dragon c3",
  "knight f9",
  "knight a1 a2 a3",
  "tunnel c3",
  "tunnel c3 c3",
  "direction up",
  "meter -1",
  "next NXE",
  "hidden b2",
  "Trogdor a1 a2",
  "archer b2",
  "lake",
  "forest e5",
  "constructor a1",
])("the laboratory names the part that it cannot read: %s", (part) => {
  const fire = () => volley(`archer a3; mountain e5; ${part}`);
  expect(fire).toThrow(BadInput);
  expect(fire).toThrow(`"${part}"`);
});

test("the laboratory needs an archer, and a set-up that is text", () => {
  expect(() => volley("Trogdor c3")).toThrow(/needs an archer/);
  for (const body of [null, {}, { setup: 4 }]) expect(() => haldo.tools.volley(body)).toThrow(/"setup"/);
});

test("HAL-41 an arrow leaves a tunnel as it left the archer, or as it went in, which the laboratory assumes", () => {
  const setup = "archer a3; knight c3; tunnel c2 b5; direction N; Trogdor d5";
  expect(["; exit launch", "; exit entry", ""].map((exit) => volley(setup + exit).damage)).toEqual([1, 0, 0]);
  expect(volley(`${setup}; exit launch`).flights).toContain("E b3 c3 c2 >b5 c5 d5 Trogdor");
  expect(() => volley(`${setup}; exit west`)).toThrow("exit launch");

  // NNE takes the archer from e5 to a3, and the knight from b5 to c3.
  const inMatch = (options) => scene("archer e5; knight b5; tunnel c2 b5; Trogdor d5", options).act("end").damage;
  expect([inMatch({}), inMatch({ tunnelExit: "entry" })]).toEqual([1, 0]);
});
