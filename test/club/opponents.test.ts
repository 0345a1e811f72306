import { expect, test } from "vitest";
import { groupsOf } from "../../server/club/pairing/groups.ts";
import { addPlayers, Visitor } from "../kit/club.ts";
import { sharedSite } from "../kit/site.ts";

const server = sharedSite();
const WISH = { game: "manor", seats: 2 };

test("seekers are paired by rating, more widely as they wait, and never against a block", () => {
  const seekers = [1500, 2100, 1550, 1200].map((rating, index) => ({ player_id: `p${index}`, rating, created_at: 0 }));
  const groups = (now, isBlocked = () => false) =>
    groupsOf(seekers, 2, now, isBlocked).map((group) => group.map(({ rating }) => rating));
  expect(groups(0)).toEqual([[1500, 1550]]);
  expect(groups(60_000)).toHaveLength(2);
  expect(groups(0, (...pair) => pair.includes("p0") && pair.includes("p2"))).toEqual([]);
});

test("a guest and a player find each other, and the hall tells those who wait", async () => {
  const [[ada], guest] = [await addPlayers(server, ["Ada"]), new Visitor(server)];
  const { version } = await ada.ok("GET", "/hall");
  const news = ada.ok("GET", `/hall?after=${version}`);
  const seek = await guest.ok("POST", "/seeks", { ...WISH, name: "Ben" });
  expect(await news).toMatchObject({ here: ["Ada"], seeks: [{ name: "Ben", game: "manor" }] });
  expect(await guest.ok("GET", `/seeks/${seek.id}`)).toEqual({ match: null });
  const own = await ada.ok("POST", "/seeks", WISH);
  const { match, seat, token } = await guest.ok("GET", `/seeks/${seek.id}?wait=20`);
  expect(await ada.ok("GET", `/seeks/${own.id}`)).toMatchObject({ match, seat: 1 - seat });
  expect(await guest.ok("GET", `/matches/${match}`, undefined, { token })).toMatchObject({ status: "playing", seat });
  expect([(await ada.ok("GET", `/matches/${match}`)).seat, await guest.status("DELETE", `/seeks/${seek.id}`)]).toEqual([
    1 - seat,
    409,
  ]);
});

test("a seek can be withdrawn or filled with bots, ends when nobody asks after it, and refuses what makes no match", async () => {
  const guest = new Visitor(server);
  const seek = async (more) =>
    (await guest.ok("POST", "/seeks", { game: "chillon", seats: 4, name: "Cleo", ...more })).id;
  const [withdrawn, forgotten, patient] = [
    await seek(),
    await seek({ seats: 3 }),
    await seek({ clock: { kind: "days", days: 1 } }),
  ];
  await guest.ok("DELETE", `/seeks/${withdrawn}`);
  server.clock.advance(60_000);
  expect(await Promise.all([withdrawn, forgotten, patient].map((id) => guest.status("GET", `/seeks/${id}`)))).toEqual([
    404, 404, 200,
  ]);
  const { match } = await guest.ok("POST", `/seeks/${patient}/bots`);
  expect((await guest.ok("GET", `/matches/${match}`)).seats.map(({ kind }) => kind).sort()).toEqual([
    ...Array(3).fill("bot:normal"),
    "human",
  ]);
  const refusals = [{ seats: 9 }, { game: "chess" }, { game: "storm", seats: 1 }, { rated: true }, { name: undefined }];
  expect(
    await Promise.all(refusals.map((more) => guest.status("POST", "/seeks", { ...WISH, name: "Cleo", ...more }))),
  ).toEqual([400, 404, 400, 401, 400]);
});

test("a challenge keeps its seat for the one who is challenged, who may decline", async () => {
  const [dov, eve, finn] = await addPlayers(server, ["Dov", "Eve", "Finn"]);
  const challenge = async () => (await dov.ok("POST", "/challenges", { name: "eve", game: "chillon", rated: true })).id;
  const [accepted, declined] = [await challenge(), await challenge()];
  expect((await eve.ok("GET", "/me")).challenges).toContainEqual(
    expect.objectContaining({ match: accepted, game: "chillon", seat: 1, from: "Dov", to: "Eve", rated: true }),
  );
  expect([
    await finn.status("POST", `/matches/${accepted}/seats/1`, {}),
    await finn.status("DELETE", `/challenges/${declined}`),
  ]).toEqual([403, 404]);
  await eve.ok("POST", `/matches/${accepted}/seats/1`, {});
  await eve.ok("DELETE", `/challenges/${declined}`);
  expect(await eve.ok("GET", "/me")).toMatchObject({ challenges: [], matches: [{ id: accepted, status: "playing" }] });
  expect(await eve.status("GET", `/matches/${declined}`)).toBe(404);
});

test("a rated match has only players, one seat each, and no hints or bots", async () => {
  const [gus] = await addPlayers(server, ["Gus"]);
  const rated = { game: "chillon", seats: ["human", "human"], rated: true };
  for (const more of [{ hints: true }, { seats: ["human", "bot:easy"] }, { game: "haldo" }])
    expect(await gus.status("POST", "/matches", { ...rated, ...more })).toBe(400);
  const { id, hostToken } = await gus.ok("POST", "/matches", rated);
  await gus.ok("POST", `/matches/${id}/seats/0`, {});
  expect([
    await gus.status("POST", `/matches/${id}/seats/1`, {}),
    await new Visitor(server).status("POST", `/matches/${id}/seats/1`, { name: "Guest" }),
    await gus.status("PUT", `/matches/${id}/seats/1`, { kind: "bot:easy" }, { token: hostToken }),
  ]).toEqual([409, 401, 409]);
});
