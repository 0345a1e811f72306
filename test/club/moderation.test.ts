import { beforeAll, expect, test } from "vitest";
import { Postern } from "../../shared/client.ts";
import { addPlayers, matchOf, signUp, Visitor } from "../kit/club.ts";
import { ApiDocument } from "../kit/openapi.ts";
import { ownSite, sharedSite } from "../kit/site.ts";
import { connect } from "../kit/sockets.ts";

const server = sharedSite();
const TWO = { game: "chillon", seats: ["human", "human"] };
let admin;
beforeAll(async () => void ([admin] = await addPlayers(server, ["Admin"], { admin: true })));

const acts = async () => (await admin.ok("GET", "/admin")).log.map(({ act }) => act);

test("an admin sees no hand and no Allies' chat, but a message that a reader reports, and can remove it", async () => {
  const [german, pest, ally] = await addPlayers(server, ["German", "Pest", "Ally"]);
  const match = await matchOf([german, pest, ally], { game: "colditz" });
  const socket = await connect(match, 2);
  for (const text of ["the plan", "an insult"]) await match.ok(1, "POST", "/chat", { text, channel: "allies" });
  const seen = async () =>
    (await Promise.all(["/admin", `/matches/${match.id}/events`].map((path) => admin.call("GET", path))))
      .map(({ text }) => text)
      .join();
  expect(await seen()).not.toMatch(/the plan|an insult/);
  expect((await admin.ok("GET", `/matches/${match.id}`)).view.secret).toBeNull();
  expect(await admin.status("GET", `/matches/${match.id}/replay?seat=1`)).toBe(403);

  const { id } = (await match.events(2)).at(-1);
  expect(await german.status("POST", "/reports", { reason: "guess", match: match.id, message: "1" })).toBe(404);
  await ally.ok("POST", "/reports", { reason: "rude", match: match.id, message: id });
  const [report] = (await admin.ok("GET", "/admin")).reports;
  expect(report).toMatchObject({ by: "Ally", about: { id: pest.id, name: "Pest" }, message: { text: "an insult" } });
  expect(await seen()).not.toContain("the plan");

  const { seq } = await match.snapshot(0);
  await admin.ok("DELETE", `/admin/matches/${match.id}/chat/${id}`);
  await admin.ok("DELETE", `/admin/reports/${report.id}`);
  await expect.poll(() => socket.events.at(-1)).toMatchObject({ type: "chatRemoved", id });
  expect([JSON.stringify(await match.events(2)).includes("insult"), (await match.snapshot(0)).seq]).toEqual([
    false,
    seq,
  ]);
  expect(await acts()).toEqual(expect.arrayContaining(["removeMessage", "closeReport"]));
});

test("a mute silences a seat's token too, and a ban takes the seat and closes every socket", async () => {
  const [loud, other] = await addPlayers(server, ["Loud", "Other"]);
  const [match, watched] = [await matchOf([loud, other]), await matchOf([other], { game: "storm" })];
  watched.tokens.loud = loud.token;
  const sockets = [await connect(match, 0), await connect(watched, "loud")];
  expect(await other.status("PUT", `/admin/players/${loud.id}`, { muted: true })).toBe(403);
  await admin.ok("PUT", `/admin/players/${loud.id}`, { muted: true });
  expect((await sockets[0].ask("chat", { text: "hey" })).error.message).toContain("muted");
  expect((await sockets[1].ask("chat", { text: "hey", channel: "gallery" })).error.message).toContain("muted");

  await admin.ok("PUT", `/admin/players/${loud.id}`, { banned: true });
  await expect.poll(() => sockets.map(({ closed }) => closed)).toEqual([true, true]);
  expect([await loud.status("POST", "/matches/x/join"), (await match.call(0, "GET", "")).status]).toEqual([403, 401]);
  await expect.poll(async () => (await match.snapshot()).seats[0].standIn).toBe(true);
  await admin.ok("POST", `/admin/matches/${match.id}/seats/1/replace`);
  expect((await other.ok("GET", `/matches/${match.id}`)).seat).toBeNull();
  expect((await admin.ok("POST", `/admin/matches/${match.id}/end`), await match.snapshot()).outcome.reason).toBe(
    "abandoned",
  );
  expect(await acts()).toEqual(expect.arrayContaining(["mute", "ban", "replaceSeat", "endMatch"]));
});

test("whoever sets up a table can keep it to invited people, silence spectators, and remove someone for good", async () => {
  const guest = new Visitor(server, "Gatecrasher");
  await guest.ok("POST", "/guest", {});
  const { id, hostToken, invitation } = await guest.ok("POST", "/matches", {
    ...TWO,
    invitedOnly: true,
    spectatorChat: false,
  });
  const sit = (fields) => guest.status("POST", `/matches/${id}/seats/0`, { name: guest.name, ...fields });
  expect(await guest.status("POST", `/matches/${id}/chat`, { text: "hi", channel: "gallery", name: "Fan" })).toBe(403);
  expect([await sit(), await sit({ invitation: "guess" }), await sit({ invitation })]).toEqual([403, 403, 200]);
  await guest.ok("DELETE", `/matches/${id}/seats/0`, { forGood: true }, { token: hostToken });
  expect(await sit({ invitation, name: "Another name" })).toBe(403);
});

test("someone who is blocked can neither sit with nor challenge the one who blocked them", async () => {
  const [shy, pushy] = await addPlayers(server, ["Shy", "Pushy"]);
  await shy.ok("PUT", "/me/blocks/pushy");
  const { id } = await shy.ok("POST", "/matches", TWO);
  await shy.ok("POST", `/matches/${id}/seats/0`, {});
  const tries = async () => [
    await pushy.status("POST", "/challenges", { name: "Shy", game: "manor" }),
    await pushy.status("POST", `/matches/${id}/seats/1`, {}),
  ];
  expect([(await shy.ok("GET", "/me")).blocks, await tries()]).toEqual([["Pushy"], [403, 403]]);
  await shy.ok("DELETE", "/me/blocks/Pushy");
  expect(await tries()).toEqual([201, 200]);
});

test("with ACCESS=members, a member's program plays the seat that it takes, and can come back to it", async () => {
  const club = await ownSite({ ACCESS: "members" });
  const [{ token }] = await addPlayers(club, ["Programmer"]);
  const api = new Postern(club.url, { token });
  const match = await api.sit((await api.create({ game: "storm", seats: ["human"] })).id, 0);
  await match.act((await match.snapshot()).prompt.id, ["roll"]);
  expect(await new Postern(club.url).match(match.id, match.token).snapshot()).toMatchObject({ seat: 0 });
});

test("with ACCESS=members, a stranger gets only the way in, on every route there is", async () => {
  const club = await ownSite({ ACCESS: "members", SITE_NAME: "The <Club>" });
  const [host, member] = await addPlayers(club, ["Secretary", "Treasurer"], { admin: true });
  await host.ok("PUT", "/admin/announcement", { text: "Dues are due" });
  const match = await matchOf([host, member]);
  const stranger = new Visitor(club);
  const open = [];
  for (const { operationId, method, path } of new ApiDocument(await host.ok("GET", "/openapi.json")).operations) {
    const address = path
      .slice("/api".length)
      .replace(/\{(\w+)\}/g, (_, name) => ({ seat: 0, game: "haldo", name: "Secretary" })[name] ?? match.id);
    // Even a seat's token is not enough.
    const { body, text } = await stranger.call(method, address, method === "GET" ? undefined : {}, {
      token: match.tokens[0],
    });
    if (!body.error?.message.includes("for its members")) open.push(operationId);
    expect(text).not.toMatch(/Secretary|Treasurer|Dues/);
  }
  expect(open.sort()).toEqual(
    "confirmEmail passkeyChallenge register signIn signInByLink signInByPasskey signOut site stopEmail".split(" "),
  );
  expect((await club.call("GET", "/metrics")).status).toBe(401);
  for (const path of [`/m/${match.id}`, "/p/Secretary", "/"]) {
    const { status, text } = await club.call("GET", path);
    expect([status, /Secretary|Chillon/.test(text), text.includes("<title>The &#60;Club&#62;</title>")]).toEqual([
      200,
      false,
      true,
    ]);
  }

  expect(await stranger.status("POST", "/players", { name: "Eve" })).toBe(403);
  const invitation = new URL((await host.ok("POST", "/admin/invitations", {})).link).hash.split("=")[1];
  expect(await stranger.status("POST", "/players", { name: "Treasurer", invitation })).toBe(409);
  await stranger.ok("POST", "/players", { name: "Eve", invitation });
  expect((await stranger.ok("GET", "/site")).announcement).toBe("Dues are due");
  expect(await new Visitor(club).status("POST", "/players", { name: "Finn", invitation })).toBe(403);
});

test("a spectator with no cookie can be reported, muted and banned, and an admin sees that and can undo it", async () => {
  const match = await matchOf([new Visitor(server, "Solo")], { game: "storm" });
  const say = (name, sender) => match.call(null, "POST", "/chat", { text: "boo", channel: "gallery", name, sender });
  await say("Heckler", "one secret");
  const [{ id: message }] = (await match.events()).slice(-1);
  await admin.ok("POST", "/reports", { reason: "heckling", match: match.id, message });
  const about = async () => (await admin.ok("GET", "/admin")).reports.find(({ reason }) => reason === "heckling").about;
  const { id } = await about();
  for (const sanction of ["muted", "banned"]) {
    await admin.ok("PUT", `/admin/players/${id}`, { [sanction]: true });
    expect([(await say("Another name", "one secret")).status, (await say("Fan", "another")).status]).toEqual([
      403, 200,
    ]);
    const { guests, log } = await admin.ok("GET", "/admin");
    expect([guests, await about()]).toMatchObject([[{ id, name: "Heckler", [sanction]: true }], { [sanction]: true }]);
    expect(log.map(({ player }) => player)).toContain("Heckler");
    await admin.ok("PUT", `/admin/players/${id}`, { [sanction]: false });
    expect([(await say("Heckler", "one secret")).status, (await admin.ok("GET", "/admin")).guests]).toEqual([200, []]);
  }
});

test("a report outlasts the erasure of its subject and of its sender, without their names", async () => {
  const [rude, witness] = [await signUp(server, "Rude (1)"), await signUp(server, "Witness")];
  await witness.ok("POST", "/reports", { name: rude.name, reason: "RUDE (1) cheats at cards" });
  for (const each of [rude, witness]) await each.ok("POST", "/me/erase", { name: each.name });
  const { body, text } = await admin.call("GET", "/admin");
  expect(body.reports).toContainEqual(
    expect.objectContaining({
      by: null,
      reason: "… cheats at cards",
      about: expect.objectContaining({ id: null, name: "A former player" }),
    }),
  );
  expect(text).not.toMatch(/Rude|Witness/i);
});

test("a table, its rematch and a tournament can be kept to signed-in players", async () => {
  const [one, other] = await addPlayers(server, ["Kept", "Keeper"]);
  const guest = new Visitor(server);
  await guest.ok("POST", "/guest", {});
  const chat = (who, id) => who.status("POST", `/matches/${id}/chat`, { text: "hi", channel: "gallery", name: "Fan" });
  const match = await matchOf([one, other], { playersOnly: true });
  expect([await chat(guest, match.id), await chat(admin, match.id)]).toEqual([401, 200]);
  await match.ok(0, "POST", "/resign");
  const { id } = await match.ok(0, "POST", "/rematch");
  const sit = (who) => who.status("POST", `/matches/${id}/seats/0`, { name: "Fan" });
  expect([await sit(guest), await sit(one)]).toEqual([401, 200]);

  const night = { title: "Closed", game: "manor", format: "swiss", seats: 2, playersOnly: true };
  const path = `/tournaments/${(await one.ok("POST", "/tournaments", night)).id}`;
  for (const player of [one, other]) await player.ok("POST", `${path}/join`);
  await one.ok("POST", `${path}/start`);
  expect(await chat(guest, (await one.ok("GET", path)).rounds[0].matches[0].id)).toBe(401);
});
