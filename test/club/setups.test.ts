import { expect, test } from "vitest";
import { range } from "../../shared/core/lists.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { addPlayers, matchOf, PASSWORD, signUp, Visitor } from "../kit/club.ts";
import { withStore } from "../kit/matches.ts";
import { sharedSite } from "../kit/site.ts";

const site = sharedSite({ RATE_LIMIT: "off" });
const FRIDAY = {
  name: "Friday",
  game: "manor",
  seats: 3,
  options: { chaosCards: 2 },
  clock: { kind: "live", seconds: 60 },
};
const namesOf = async (visitor) => (await visitor.ok("GET", "/me/setups")).setups.map(({ name }) => name).sort();

test("a set-up is saved whole, replaced by its name, and seen and deleted only by its owner", async () => {
  const [ada, ben] = await addPlayers(site, ["Ada", "Ben"]);
  const [saved] = (await ada.ok("PUT", "/me/setups", FRIDAY)).setups;
  expect(saved).toMatchObject({ ...FRIDAY, options: { chaosCards: 2, diagonalRooms: true, turnedRituals: false } });
  expect((await ada.ok("PUT", "/me/setups", { ...FRIDAY, seats: 4 })).setups).toEqual([{ ...saved, seats: 4 }]);
  await ben.ok("DELETE", `/me/setups/${saved.id}`);
  expect([await namesOf(ada), await namesOf(ben)]).toEqual([["Friday"], []]);
  expect((await ada.ok("DELETE", `/me/setups/${saved.id}`)).setups).toEqual([]);
  expect(await new Visitor(site).status("GET", "/me/setups")).toBe(401);
});

test("a set-up that makes no match is refused, and so is one too many", async () => {
  const [cy] = await addPlayers(site, ["Cy"]);
  const faults = [{ name: " " }, { game: "chess" }, { seats: 5 }, { options: { chaosCards: 4 } }];
  const statuses = await Promise.all(faults.map((fault) => cy.status("PUT", "/me/setups", { ...FRIDAY, ...fault })));
  expect(statuses).toEqual([400, 404, 400, 400]);
  for (const number of range(LIMITS.setupsPerPerson))
    await cy.ok("PUT", "/me/setups", { ...FRIDAY, name: `${number}` });
  expect(await cy.status("PUT", "/me/setups", FRIDAY)).toBe(409);
  expect(await cy.status("PUT", "/me/setups", { ...FRIDAY, name: "0" })).toBe(200);
});

test("a guest's set-ups join the player's at sign-in, are exported, and go with an erasure", async () => {
  const home = await signUp(site, "Dee");
  await home.ok("PUT", "/me/setups", FRIDAY);
  const guest = new Visitor(site);
  await guest.ok("POST", "/guest", {});
  for (const name of ["Friday", "Sunday"]) await guest.ok("PUT", "/me/setups", { ...FRIDAY, name });
  await guest.ok("POST", "/sign-in", { name: "Dee", password: PASSWORD });
  expect(await namesOf(home)).toEqual(["Friday", "Friday 2", "Sunday"]);
  expect((await home.ok("GET", "/me/data")).setups).toHaveLength(3);
  await home.ok("POST", "/me/erase", { name: "Dee" });
  const left = await withStore(site, ({ db }) =>
    db.selectFrom("setups").select("id").where("name", "=", "Sunday").execute(),
  );
  expect(left).toEqual([]);
});

test("each set-up can still be replaced after a merge that lengthens its name and passes the limit", async () => {
  const home = await signUp(site, "Dora");
  const long = "x".repeat(LIMITS.nameGraphemes);
  for (const name of [long, ...range(LIMITS.setupsPerPerson - 1).map(String)])
    await home.ok("PUT", "/me/setups", { ...FRIDAY, name });
  const guest = new Visitor(site);
  await guest.ok("POST", "/guest", {});
  await guest.ok("PUT", "/me/setups", { ...FRIDAY, name: long });
  await guest.ok("POST", "/sign-in", { name: "Dora", password: PASSWORD });
  const name = (await namesOf(home)).find((each) => each.endsWith("x 2"));
  const { setups } = await home.ok("PUT", "/me/setups", { ...FRIDAY, name, seats: 4 });
  expect(setups).toHaveLength(LIMITS.setupsPerPerson + 1);
  expect(setups.filter(({ seats }) => seats === 4)).toMatchObject([{ name }]);
});

test("house rules rule out a rating, which their standard values and the other options do not", async () => {
  const [eve] = await addPlayers(site, ["Eve"]);
  const rated = (game, options) =>
    eve.call("POST", "/matches", { game, seats: ["human", "human"], rated: true, options });
  const refused = await rated("chillon", { lockPicks: false });
  expect([refused.status, refused.text]).toEqual([400, expect.stringContaining("house rules")]);
  expect((await rated("chillon", { lockPicks: true })).status).toBe(201);
  expect((await rated("colditz", { quota: 1 })).status).toBe(201);
  const cup = { title: "Cup", game: "manor", format: "swiss", seats: 2, options: { chaosCards: 3 } };
  expect(await eve.status("POST", "/tournaments", { ...cup, rated: true })).toBe(400);
});

test("a rematch and a tournament's tables keep the house rules", async () => {
  const players = await addPlayers(site, ["Fay", "Gil"]);
  const [fay] = players;
  const options = { lockPicks: false, trapsOnPassing: true };
  const expectKept = async (id) => {
    const { settings, view } = await fay.ok("GET", `/matches/${id}`);
    expect(settings).toMatchObject({ options, rated: false });
    return view;
  };
  const match = await matchOf(players, { options });
  expect((await expectKept(match.id)).table.piles.chest).toBe(3);
  await match.ok(0, "POST", "/resign", {});
  await expectKept((await match.ok(1, "POST", "/rematch", {})).id);

  const { id } = await fay.ok("POST", "/tournaments", {
    title: "Cup",
    game: "chillon",
    format: "swiss",
    seats: 2,
    options,
  });
  for (const player of players) await player.ok("POST", `/tournaments/${id}/join`, {});
  await fay.ok("POST", `/tournaments/${id}/start`, {});
  const table = async () => (await fay.ok("GET", "/me")).matches.find(({ tournament }) => tournament === id);
  await expect.poll(table).toBeDefined();
  await expectKept((await table()).id);
});
