import { expect, test } from "vitest";
import { merged, Notepad } from "../../client/table/plan/notepad.ts";
import { Postern } from "../../shared/client.ts";
import { digestOf } from "../../shared/core/digest.ts";
import { range } from "../../shared/core/lists.ts";
import { addPlayers, matchOf, signUp } from "../kit/club.ts";
import { createMatch, withStore } from "../kit/matches.ts";
import { ownSite } from "../kit/site.ts";
import { connect } from "../kit/sockets.ts";

const COLDITZ = { game: "colditz", seats: ["human", "human", "human"] };
const draw = (match, viewer, channel, from, more = {}) =>
  match.call(viewer, "PUT", "/marks", { channel, marks: [{ from }], ...more });
const seen = async (match, viewer) => (await match.ok(viewer, "GET", "/marks")).marks.map(({ from }) => from).sort();

test("each channel's marks reach its own viewers, at once and after a restart", async () => {
  const site = await ownSite();
  const match = await createMatch(site, COLDITZ);
  const viewers = [0, 1, 2, null];
  const sockets = await Promise.all(viewers.map((viewer) => connect(match, viewer)));
  for (const channel of ["self", "allies", "table"]) await draw(match, 1, channel, channel);
  await draw(match, null, "gallery", "gallery", { name: "Fan", step: 3 });
  const wanted = [["table"], ["allies", "self", "table"], ["allies", "table"], ["gallery", "table"]];
  await Promise.all(sockets.map((socket) => socket.settled()));
  const told = ({ messages }) => messages.filter(({ type }) => type === "marks").map(({ message }) => message.channel);
  expect(sockets.map((socket) => told(socket).sort())).toEqual(wanted);

  await site.restart();
  expect(await Promise.all(viewers.map((viewer) => seen(match, viewer)))).toEqual(wanted);
  expect((await match.ok(null, "GET", "/marks")).commentators).toMatchObject([{ name: "Fan", step: 3 }]);
  await match.ok(1, "PUT", "/marks", { channel: "table", marks: [{ from: "1", to: "2" }] });
  expect(await match.ok(0, "GET", "/marks")).toEqual({ marks: [{ channel: "table", seat: 1, from: "1", to: "2" }] });
});

test("marks and notes are refused in the wrong channel, beyond their size, and beyond their rate", async () => {
  const match = await createMatch(await ownSite(), COLDITZ);
  const answers = [
    await draw(match, 0, "allies", "1"),
    await draw(match, 1, "gallery", "1"),
    await draw(match, null, "table", "1"),
    await draw(match, null, "self", "1"),
    await match.call(null, "GET", "/notes"),
    await draw(match, 1, "self", "1".repeat(41)),
    await draw(match, 1, "self", "", { marks: range(33).map((from) => ({ from: String(from) })) }),
    await match.call(1, "PUT", "/notes", { text: "a".repeat(4001) }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([403, 403, 401, 401, 401, 400, 400, 400]);
  const flood = async (count, send) =>
    (await Promise.all(range(count).map(send))).filter(({ status }) => status === 429);
  expect(await flood(45, () => draw(match, 2, "self", "1"))).toHaveLength(5);
  expect(await flood(25, () => match.call(2, "PUT", "/notes", { text: "a" }))).toHaveLength(5);
  expect((await draw(match, 1, "self", "1")).status).toBe(200);
});

test("a crowd of guests cannot push a player out of the commentators", async () => {
  const site = await ownSite();
  const [match, [cleo]] = [await createMatch(site, COLDITZ), await addPlayers(site, ["Cleo"])];
  await cleo.ok("PUT", `/matches/${match.id}/marks`, { channel: "gallery", marks: [] });
  for (const fan of range(25)) await draw(match, null, "gallery", "1", { name: "Cleo", sender: String(fan) });
  const { commentators } = await match.ok(null, "GET", "/marks");
  expect([commentators.length, commentators.filter(({ name }) => name === "Cleo")]).toMatchObject([
    20,
    [{ player: true }],
  ]);
});

test("a newcomer finds neither the notes and marks of the seat, nor what the Allies drew before", async () => {
  const match = await createMatch(await ownSite(), COLDITZ);
  for (const channel of ["self", "allies", "table"]) await draw(match, 1, channel, channel);
  await draw(match, 2, "allies", "before");
  await match.ok(1, "PUT", "/notes", { text: "The chapel" });
  await match.ok(1, "POST", "/leave");
  const { invitations } = await match.ok(2, "POST", "/seats/1/votes", { remedy: "newcomer" });
  match.tokens[1] = (await match.ok(null, "POST", "/seats/1", { name: "New", invitation: invitations[0].code })).token;
  expect([await seen(match, 1), await seen(match, 2), await match.ok(1, "GET", "/notes")]).toEqual([
    [],
    ["before"],
    { text: "" },
  ]);
  await draw(match, 2, "allies", "after");
  expect(await seen(match, 1)).toEqual(["after"]);
});

test("notes come back as written, go with their writer's export, and are erased with them", async () => {
  const site = await ownSite();
  const [ada, ben] = [await signUp(site, "Ada"), await signUp(site, "Ben")];
  const [match, other] = [await matchOf([ada, ben]), await createMatch(site, COLDITZ)];
  const text = "<b>'; --\n\t\0 \ud800 👨‍👩‍👧 ";
  for (const seat of [0, 1]) await match.ok(seat, "PUT", "/notes", { text: seat === 0 ? text : "Ben's" });
  await draw(match, 0, "table", "own");
  await ada.ok("PUT", `/matches/${other.id}/marks`, { channel: "gallery", marks: [{ from: "watched" }] });
  expect(await ada.ok("GET", `/matches/${match.id}/notes`)).toEqual({ text });
  expect(await ada.ok("GET", "/me/data")).toMatchObject({
    notes: [{ match_id: match.id, text }],
    marks: [{ marks: [{ from: "own" }] }, { marks: [{ from: "watched" }] }],
  });
  await ada.ok("POST", "/me/erase", { name: "Ada" });
  const left = await withStore(site, async ({ db }) => [
    await db.selectFrom("notes").select("text").execute(),
    await db.selectFrom("marks").selectAll().execute(),
  ]);
  expect(left).toEqual([[{ text: `"Ben's"` }], []]);
});

test("two devices that write at once both keep their lines", async () => {
  const site = await ownSite();
  const match = await createMatch(site, COLDITZ);
  await match.ok(1, "PUT", "/notes", { text: "Ropes" });
  const link = { http: () => new Postern(site.url).match(match.id, match.tokens[1]) };
  const [phone, desk] = [new Notepad(link), new Notepad(link)];
  for (const notepad of [phone, desk]) await notepad.sync();
  phone.type("Ropes\nChapel");
  desk.type("Ropes\nCanteen");
  for (const notepad of [phone, desk, phone]) await notepad.sync();
  expect([phone.text.value, desk.text.value]).toEqual(Array(2).fill("Ropes\nChapel\nCanteen"));
  expect((await match.call(1, "PUT", "/notes", { text: "", replaces: digestOf("Ropes") })).status).toBe(409);
  expect(merged("a\nb", "b", "a\nb\nc")).toBe("b\nc");
});
