import { expect, test } from "vitest";
import { range } from "../../shared/core/lists.ts";
import { addPlayers, codeIn, matchOf, PASSWORD as password, signUp, Visitor } from "../kit/club.ts";
import { createMatch } from "../kit/matches.ts";
import { connect } from "../kit/sockets.ts";

const TWO = { game: "chillon", seats: ["human", "human"] };

/** `servers()` gives two ways to one site, which may be the same process. */
export function identityTests(servers) {
  const register = (name) => signUp(servers()[0], name);

  test("a guest's cookie keeps their seats, and they keep them as a player, on any device", async () => {
    const [one, other] = servers();
    const guest = new Visitor(one, "Visitor");
    const before = await createMatch(one, TWO);
    const { headers } = await guest.call("POST", "/guest", {});
    expect(headers.get("set-cookie")).toMatch(/Max-Age=34560000;.*HttpOnly; SameSite=Lax/);
    const match = await matchOf([guest, new Visitor(one, "Ben")]);
    expect([(await guest.ok("GET", `/matches/${match.id}`)).seat, await guest.status("GET", "/me")]).toEqual([0, 401]);

    const watcher = await connect(match);
    await guest.ok("POST", "/players", { name: "Jörg", password });
    await guest.ok("POST", "/me/seats", {
      seats: [
        { match: before.id, token: before.tokens[1] },
        { match: "none", token: "x" },
      ],
    });
    await expect.poll(() => watcher.snapshot.seats).toMatchObject([{ name: "Jörg", player: true }, { player: false }]);
    watcher.close();

    const phone = new Visitor(other);
    const { matches } = await phone.ok("POST", "/sign-in", { name: " JO\u0308RG ", password });
    expect(matches.map(({ id, seat }) => [id, seat]).sort()).toEqual(
      [
        [match.id, 0],
        [before.id, 1],
      ].sort(),
    );
    expect(matches.map(({ due }) => due)).toEqual(
      matches
        .map(({ due }) => due)
        .sort()
        .reverse(),
    );
    expect((await phone.ok("POST", `/matches/${before.id}/resign`)).seats[1]).toMatchObject({
      resigned: true,
      name: "Jörg",
    });
    expect(await phone.status("GET", `/matches/${match.id}`, undefined, { token: "seat:1" })).toBe(401);
  });

  test("a name is taken once, follows a rename into old matches, and is marked when a guest gives it", async () => {
    const ada = await register("Ada Straße");
    const stranger = new Visitor(servers()[1], "ada strasse");
    expect(await stranger.status("POST", "/players", { name: "ADA  STRASSE", password })).toBe(409);
    for (const name of ["..", "A former player"])
      expect(await stranger.status("POST", "/players", { name })).toBeOneOf([400, 409]);
    const match = await matchOf([ada, stranger]);
    await ada.ok("POST", `/matches/${match.id}/chat`, { text: "hello" });
    await match.ok(1, "POST", "/resign");
    await ada.ok("PUT", "/me/name", { name: "李 明" });
    expect((await match.ok(null, "GET", "/record")).seats.map(({ name }) => name)).toEqual([
      "李 明",
      "ada strasse (guest)",
    ]);
    expect(await match.events()).toContainEqual(
      expect.objectContaining({ text: "hello", name: "李 明", player: true }),
    );
    const profile = () => stranger.ok("GET", `/players/${encodeURIComponent("李 明")}`);
    await expect
      .poll(profile)
      .toMatchObject({ results: { chillon: { played: 1, won: 1, streak: 1 } }, matches: [{ id: match.id }] });
  });

  test("an unlisted match is on a profile only for its players", async () => {
    const [cleo, dov, eve] = await addPlayers(servers()[0], ["Cleo", "Dov", "Eve"]);
    const match = await matchOf([cleo, dov], { visibility: "unlisted" });
    await match.ok(1, "POST", "/resign");
    const seenBy = async (viewer) => (await viewer.call("GET", "/players/cleo")).text.includes(match.id);
    expect([await seenBy(cleo), await seenBy(dov), await seenBy(eve)]).toEqual([true, true, false]);
    await expect
      .poll(async () => (await eve.ok("GET", "/players/Cleo")).headToHead)
      .toEqual([{ name: "Dov", played: 1, ahead: 1, behind: 0 }]);
  });

  test("a link signs in once, and sessions, tokens and the password can be ended and changed", async () => {
    const finn = await register("Finn");
    const [phone, thief] = servers().map((server) => new Visitor(server));
    const code = codeIn((await finn.ok("POST", "/me/links", {})).link);
    expect((await phone.ok("POST", "/sign-in/link", { code })).name).toBe("Finn");
    expect(await thief.status("POST", "/sign-in/link", { code })).toBe(401);
    const program = new Visitor(servers()[1], "Finn", (await finn.ok("POST", "/me/tokens", { label: "bot" })).token);
    expect((await program.ok("GET", "/me")).name).toBe("Finn");
    const again = () =>
      finn.ok("POST", "/me/tokens", { label: "retried" }, { headers: { "Idempotency-Key": "k".repeat(16) } });
    const [made, repeated] = [await again(), await again()];
    expect(repeated).toEqual(made);
    await finn.ok("DELETE", `/me/keys/${made.id}`);
    expect(JSON.stringify(await finn.ok("GET", "/me/data"))).not.toMatch(/pst_|hash/);

    const { keys } = await finn.ok("GET", "/me/keys");
    expect(keys.map(({ kind, current }) => `${kind} ${current}`).sort()).toEqual([
      "session false",
      "session true",
      "token false",
    ]);
    for (const { id } of keys.filter(({ current }) => !current)) await finn.ok("DELETE", `/me/keys/${id}`);
    expect([await phone.status("GET", "/me"), await program.status("GET", "/me")]).toEqual([401, 401]);

    expect(await finn.status("PUT", "/me/password", { password: "another one", current: "wrong" })).toBe(401);
    await finn.ok("PUT", "/me/password", { password: "another one", current: password });
    await finn.ok("POST", "/sign-out", {});
    const signIn = (password) => finn.status("POST", "/sign-in", { name: "Finn", password });
    expect([await finn.status("GET", "/me"), await signIn(password), await signIn("another one")]).toEqual([
      401, 401, 200,
    ]);
  });

  test("ending a session or a token closes its sockets, and no other", async () => {
    const kai = await register("Kai");
    const match = await matchOf([kai, new Visitor(servers()[0], "Ben")]);
    const [phone, laptop] = servers().map((server) => new Visitor(server));
    for (const device of [phone, laptop]) await device.ok("POST", "/sign-in", { name: "Kai", password });
    const token = await kai.ok("POST", "/me/tokens", { label: "bot" });
    const program = new Visitor(servers()[1], "Kai", token.token);
    const sockets = await Promise.all([phone, laptop, program, kai].map((each) => each.connect(match)));
    expect(sockets.map(({ snapshot }) => snapshot.seat)).toEqual([0, 0, 0, 0]);

    await kai.ok("DELETE", `/me/keys/${(await phone.ok("GET", "/me/keys")).keys.find(({ current }) => current).id}`);
    await laptop.ok("POST", "/sign-out", {});
    await kai.ok("DELETE", `/me/keys/${token.id}`);
    await match.ok(1, "POST", "/chat", { text: "too late" });
    await expect.poll(() => sockets.map(({ closed }) => closed)).toEqual([true, true, true, false]);
    await sockets[3].settled();
    expect(sockets.map(({ bytes }) => bytes.includes("too late"))).toEqual([false, false, false, true]);
    expect((await sockets[3].ask("snapshot")).seat).toBe(0);
    sockets[3].close();
  });

  test("wrong passwords are counted across processes", async () => {
    await register("Gus");
    const statuses = [];
    for (const index of range(11))
      statuses.push(
        await new Visitor(servers()[index % 2]).status("POST", "/sign-in", { name: "gus", password: `guess ${index}` }),
      );
    expect(statuses).toEqual([...Array(10).fill(401), 429]);
  });

  test("a cookie counts only from our own pages, for sockets too", async () => {
    const hana = await register("Hana");
    const match = await matchOf([hana, new Visitor(servers()[0], "Ben")]);
    const foreign = [
      { Origin: "http://other.example" },
      { "Sec-Fetch-Site": "same-site" },
      { Origin: "null", "Content-Type": "text/plain" },
      { "Content-Type": "application/x-www-form-urlencoded" },
    ];
    for (const headers of foreign) {
      expect(await hana.status("POST", `/matches/${match.id}/resign`, {}, { headers })).toBe(401);
      expect((await hana.ok("POST", `/matches/${match.id}/join`, {}, { headers })).seat).toBeNull();
      expect(await hana.status("POST", "/sign-in", { name: "Hana", password }, { headers })).toBe(403);
    }
    expect(
      (await hana.ok("POST", `/matches/${match.id}/join`, {}, { headers: { Origin: hana.server.url } })).seat,
    ).toBe(0);
  });

  test("a player can erase themselves", async () => {
    const ida = await register("Ida");
    const match = await matchOf([ida, new Visitor(servers()[1], "Ben")]);
    expect(await ida.status("POST", "/me/erase", { name: "Ben" })).toBe(400);
    await ida.ok("POST", "/me/erase", { name: "ida" });
    expect([await ida.status("GET", "/me"), await ida.status("GET", "/players/Ida")]).toEqual([401, 404]);
    await expect.poll(async () => (await match.snapshot()).seats[0].name).toBe("A former player");
  });
}
