/** The worked examples. A result lists every change. */
export const EXAMPLES = [
  {
    name: "E1",
    setup: "archer a3; Trogdor c2; tunnel c3 b5; knight c3; direction N",
    flights: "N a2 a1 off; S a4 a5 off; E b3 c3 >b5 c5 d5 e5 off; W off",
    result: { damage: 0 },
  },
  {
    name: "E2",
    setup: "archer a3; Trogdor c3; cottage c3; knight c3; direction S",
    flights: "N a2 a1 off; S a4 a5 off; E b3 c3 c4 c5 off; W off",
    result: { damage: 0 },
  },
  {
    name: "E3",
    setup: "archer a3; Trogdor d3; cottage c3; Troghammer c3",
    flights: "N a2 a1 off; S a4 a5 off; E b3 c3 cottage; W off",
    result: { damage: 0 },
  },
  {
    name: "E4",
    setup: "archer a1; Trogdor c4; knight c1; direction S",
    flights: "N off; S a2 a3 a4 a5 off; E b1 c1 c2 c3 c4 Trogdor; W off",
    result: { damage: 1 },
  },
  {
    name: "E5",
    setup: "archer a1; Trogdor e4; knight b1 b4; direction S",
    flights: "N off; S a2 a3 a4 a5 off; E b1 b2 b3 b4 c4 d4 e4 Trogdor; W off",
    result: { damage: 1 },
  },
  {
    name: "E6",
    setup: "archer a2; Trogdor e2; blaze b2; burnt b2; lake d2",
    flights: "N a1 off; S a3 a4 a5 off; E b2* c2* d2* e2* Trogdor; W off",
    result: { damage: 1, burns: ["c2", "d2", "e2"] },
  },
  {
    name: "E7",
    setup: "archer c3; Trogdor c3; standing c2; next EEN",
    flights: "N c2* peasant; S c4* c5* off; E d3* e3* off; W b3* a3* off",
    result: { damage: 0, burns: ["e1", "c2", "d2", "e2", "a3", "b3", "d3", "e3", "c4", "c5"], void: 1, standing: [] },
  },
  {
    name: "E8",
    setup: "archer a1; Trogdor e3; Troghammer a3; standing b2; knight b3",
    flights: "N off; S a2 a3 spin; E b1 c1 d1 e1 off; W off",
    result: { damage: 0 },
  },
  {
    name: "E9",
    setup: "archer c3; Trogdor a1; tunnel b3 d3",
    flights: "N c2 c1 off; S c4 c5 off; E d3 >b3 c3 d3 loop; W b3 >d3 c3 b3 loop",
    result: { damage: 0 },
  },
  {
    name: "E10",
    setup: "archer c3; Trogdor d3; cottage d3; standing c2 c5; fallen c4",
    flights: "N c2 peasant; S c4 peasant; E d3 cottage; W b3 a3 off",
    result: { damage: 0, standing: ["c5"], fallen: ["c2", "c4"] },
  },
  {
    name: "E11",
    setup: "archer a1; Trogdor a1; cottage c1 a3; burnt b2 b3 a4 b4",
    flights: "N off; S a2* a3* cottage; E b1* c1* cottage; W off",
    result: { damage: 0, burns: ["b1", "c1", "a2", "a3"], lights: ["a3"] },
  },
  {
    name: "E12",
    setup: "archer a3; Trogdor b3; mountain b3; hidden; knight d3; direction W",
    flights: "N a2 a1 off; S a4 a5 off; E b3 c3 d3 c3 b3 a3 off; W off",
    result: { damage: 0 },
  },
];
