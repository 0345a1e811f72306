import { expect, test } from "vitest";
import { browserRig, describeInBrowser, expectTidy, PHONE, play } from "../kit/browser.ts";
import { addMember, signedIn } from "../kit/members.ts";

const button = (page, name) => page.getByRole("button", { name });
const link = (page, name) => page.getByRole("link", { name });
const region = (page, name) => page.getByRole("region", { name });

describeInBrowser("players", () => {
  const rig = browserRig({ SITE_NAME: "Schachklub" }, ["--host-resolver-rules=MAP postern.lan 127.0.0.1"]);

  test("a guest's seat outlives storage, comes along to a new player over plain HTTP, and is on their other device", async () => {
    const lan = `http://postern.lan:${rig.server.port}/`;
    const page = await rig.open(lan, PHONE);
    await button(page, "Play now").tap();
    await play(page, ["roll"], { hand: "touch" });
    await page.evaluate(() => localStorage.clear());
    await page.goto(lan);
    expect(await page.title()).toBe("Schachklub");
    await region(page, "Your matches").getByText("Your turn").waitFor();

    await link(page, "Sign in").tap();
    const join = region(page, "Become a player");
    await join.getByLabel("Your name").fill("Jörg");
    await join.getByLabel("New password").fill("correct horse");
    await expectTidy(page, "sign-in-phone");
    await button(join, "Become a player").tap();
    await link(page, "Jörg").first().waitFor();

    rig.tolerateNetwork = true;
    const other = await rig.open(`${lan}sign-in`, { locale: "de" });
    const form = region(other, "Anmelden");
    await form.getByLabel("Dein Name").fill("JÖRG");
    await form.getByLabel("Passwort").fill("wrong horse");
    await button(form, "Anmelden").click();
    await other.getByText("Name und Passwort passen nicht zusammen.").waitFor();
    await form.getByLabel("Passwort").fill("correct horse");
    await button(form, "Anmelden").click();
    await region(other, "Deine Partien").getByRole("link").click();
    await other.locator(".player-name").getByText("Jörg").waitFor();
    await other.locator(".bar.mine[data-prompt]").waitFor();

    await other.goto(`${lan}account`);
    await button(other, "Abmelden").click();
    await link(other, "Anmelden").waitFor();
    await other.getByRole("heading", { name: "Offene Tische" }).waitFor();
    expect(await region(other, "Deine Partien").count()).toBe(0);
  });

  test("a passkey makes a player in one step, and signs them in again", async () => {
    const page = await rig.open(`http://localhost:${rig.server.port}/sign-in`, PHONE);
    const tools = await page.context().newCDPSession(page);
    await tools.send("WebAuthn.enable");
    const options = {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    };
    await tools.send("WebAuthn.addVirtualAuthenticator", { options });
    await region(page, "Become a player").getByLabel("Your name").fill("Pia");
    await button(page, "with a passkey").tap();
    await page.locator("nav").getByText("Pia").tap();
    await region(page, "Devices and keys").getByText("Passkey", { exact: true }).waitFor();
    await expectTidy(page, "account-phone");
    // The page's waiting requests are cut off with its session.
    rig.tolerateNetwork = true;
    await button(page, "Sign out").tap();
    await link(page, "Sign in").tap();
    await button(page, "Use a passkey").tap();
    await page.locator("nav").getByText("Pia").waitFor();
  });

  test("a player signs a second device in once, makes a token, renames and erases themselves", async () => {
    const page = await signedIn(rig, "Rolf");
    await page.locator("nav").getByText("Rolf").click();
    await button(page, "Sign in another device").click();
    const once = await page.getByLabel("Signs one device in").inputValue();
    const second = await rig.open("/");
    await button(second, "Play now").click();
    await second.locator(".bar").waitFor();
    await second.goto(`${once}).`);
    await button(second, "Sign in with this link").click();
    await second.locator("nav").getByText("Rolf").waitFor();
    rig.tolerateNetwork = true;
    await (await rig.open(once)).getByRole("alert").waitFor();

    await page.getByLabel("What it is for").fill("my bot");
    await button(page, "Make a token").click();
    const token = await page.getByLabel("Copy it now").inputValue();
    const whoAmI = async () => (await rig.server.call("GET", "/api/me", { token })).body.name;
    await page.getByLabel("New name").fill("Rudolf");
    await button(page, "Change the name").click();
    await expect.poll(whoAmI).toBe("Rudolf");
    await button(page.getByRole("listitem").filter({ hasText: "my bot" }), "Revoke").click();
    await button(page, "Yes").click();
    await expect.poll(whoAmI).toBeUndefined();

    await page.getByLabel("Type your name").fill("Rudolf");
    await button(page, "Erase me").click();
    await page.waitForURL(`${rig.server.url}/`);
    await link(page, "Sign in").waitFor();
    expect((await rig.server.call("GET", "/api/players/Rudolf")).status).toBe(404);
  });

  test.each([
    ["Sign out", "Selma"],
    ["Erase me", "Erich"],
  ])(
    "after “%s” nobody is warned that their session has ended, though the feed tells of it first",
    async (act, name) => {
      const page = await signedIn(rig, name);
      rig.tolerateNetwork = true;
      await page.locator("nav").getByText(name).click();
      await page.getByLabel("Type your name").fill(name);
      await page.evaluate(() => {
        const watch = new MutationObserver(() => (globalThis.warned ||= !!document.querySelector("[role=alert]")));
        watch.observe(document.body, { childList: true, subtree: true });
      });
      const told = page.waitForResponse(
        async (response) =>
          response.url().includes("/api/site") && (await response.json().catch(() => ({}))).you === null,
      );
      await page.route("**/api/**", async (route) => {
        if (route.request().method() === "GET") return route.continue();
        const response = await route.fetch();
        await told;
        // An effect runs after the next paint, and its own drawing takes another.
        for (let frame = 0; frame < 10; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
        await route.fulfill({ response });
      });
      await button(page, act).click();
      await page.waitForURL(`${rig.server.url}/`);
      await link(page, "Sign in").waitFor();
      expect(await page.evaluate(() => globalThis.warned)).toBe(false);
    },
  );

  test("the time left for a turn is the server's, on a device whose clock is a day slow", async () => {
    const page = await signedIn(rig, "Tilda", { fakeClock: true });
    const { api } = page.member;
    await api.sit((await api.create({ game: "storm", seats: ["human"], clock: { kind: "days", days: 1 } })).id, 0);
    await page.clock.setSystemTime(Date.now() - 24 * 60 * 60_000);
    await page.reload();
    await expect.poll(() => region(page, "Your matches").textContent()).toMatch(/\b2[34] hr/);
  });

  test("a friend on a player's device sits under their own name", async () => {
    const page = await signedIn(rig, "Sam");
    await page.goto(`${rig.server.url}/g/haldo`);
    await page.getByRole("combobox", { name: "Seat 2" }).selectOption({ label: "A friend on this device" });
    await page.getByLabel("Name for seat 2").fill("Tess");
    await button(page, "Create the table").click();
    await expect.poll(() => page.locator(".player bdi").allTextContents()).toEqual(["Sam", "Tess"]);
    expect(await page.locator(".player-name").allTextContents()).toEqual(["Sam"]);
  });

  test("a table kept to its invitation takes a guest, whose message is reported and removed", async () => {
    const admin = await signedIn(rig, "Ines", { admin: true });
    await admin.goto(`${rig.server.url}/g/chillon`);
    await admin.getByRole("combobox", { name: "Players" }).selectOption({ label: "3" });
    await admin.getByLabel("people I invite").check();
    await button(admin, "Create the table").click();
    const invitation = await admin.getByLabel("Invitation link").inputValue();
    await (await rig.open(invitation.split("#")[0])).getByText("Only people with the host’s invitation").waitFor();
    const pest = await rig.open(invitation);
    await pest.getByLabel("Your name").fill("Pest");
    await button(pest, "Sit here").first().click();
    await pest.getByLabel("Message").fill("rude words");
    await button(pest, "Send").click();
    await button(admin, /^Report this message/).click();
    await admin.getByLabel("What is wrong?").fill("rude");
    await button(admin, "Send to the admins").click();
    await admin.getByText("The admins have your report").waitFor();

    await admin.goto(`${rig.server.url}/admin`);
    await admin.getByLabel("Shown on every page").fill("Club night is on <b>Friday</b>");
    await button(region(admin, "Announcement"), "Save").click();
    await admin.getByRole("note").getByText("on <b>Friday</b>").waitFor();
    await expectTidy(admin, "admin");
    await button(admin, "Remove the message").click();
    await pest.getByText("rude words").waitFor({ state: "detached" });
    await button(admin, "Close the report").click();
    await admin.getByText("Nothing has been reported").waitFor();
    await admin.member.api.call("announce", { text: "" });
  });
});

describeInBrowser("notices", () => {
  const rig = browserRig({}, [], { whole: true });

  test("the service worker shows a pushed notice, and playing the turn clears it", async () => {
    const page = await rig.open("/", { permissions: ["notifications"] });
    const tools = await page.context().newCDPSession(page);
    const registered = new Promise((resolve) =>
      tools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => first && resolve(first)),
    );
    await tools.send("ServiceWorker.enable");
    const started = page.context().waitForEvent("serviceworker");
    await button(page, "Play now").click();
    await page.locator(".bar[data-prompt]").waitFor();
    await page.evaluate(() =>
      navigator.serviceWorker
        .register("sw.js")
        .then(() => navigator.serviceWorker.ready)
        .then(() => undefined),
    );
    // Chromium forgets a notice that is listed while it is being shown, so the test lists none until the worker is done.
    const worker = await started;
    await worker.evaluate(() => {
      const { registration } = globalThis;
      const show = registration.showNotification.bind(registration);
      globalThis.shown = new Promise((done) => {
        registration.showNotification = (...notice) => show(...notice).then(done);
      });
    });
    const match = page.url().split("/").at(-1);
    const data = JSON.stringify({ type: "turn", match, game: "storm", url: page.url(), text: "Your turn in Storm" });
    await tools.send("ServiceWorker.deliverPushMessage", {
      origin: rig.server.url,
      registrationId: (await registered).registrationId,
      data,
    });
    const shown = () =>
      page.evaluate(async () =>
        (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, tag }) => [title, tag]),
      );
    await worker.evaluate(() => globalThis.shown);
    expect(await shown()).toEqual([["Your turn in Storm", match]]);
    await play(page, ["roll"]);
    await expect.poll(shown).toEqual([]);
  });
});

describeInBrowser("a server for members", () => {
  const rig = browserRig({ ACCESS: "members" });

  test("a stranger gets the sign-in page, and an invitation lets them join", async () => {
    const stranger = await rig.open("/tournaments", PHONE);
    await stranger.getByRole("heading", { name: "is for members" }).waitFor();
    expect(await region(stranger, "Become a player").count()).toBe(0);
    const { api } = await addMember(rig.server, "Host", "--admin");
    const page = await rig.open((await api.call("invite", {})).link, PHONE);
    const join = region(page, "Become a player");
    await join.getByLabel("Your name").fill("Nadia");
    await join.getByLabel("New password").fill("correct horse");
    await button(join, "Become a player").tap();
    await button(page, "Play now").tap();
    await play(page, ["roll"], { hand: "touch" });
  });

  test("/watch leaves a match in which its own player has since taken a seat", async () => {
    const [{ api: ada }, { api: ben }] = [await addMember(rig.server, "Ada"), await addMember(rig.server, "Ben")];
    const { id } = await ada.create({ game: "manor", seats: ["human", "human", "bot:normal"], visibility: "public" });
    const seats = [await ada.sit(id, 0), await ben.sit(id, 1)];
    const projector = await signedIn(rig, "Projector");
    await projector.goto(`${rig.server.url}/watch`);
    await projector.locator(".player", { hasText: "Ben" }).waitFor();
    await projector.locator(".table .camera").waitFor();

    await seats[1].ask("leave", {});
    const { invitations } = await seats[0].ask("vote", { seat: 1, remedy: "newcomer" });
    await projector.member.api.match(id).ask("sit", { seat: 1, invitation: invitations[0].code });
    rig.tolerateNetwork = true;
    await rig.server.restart();
    await projector.locator(".player", { hasText: "Ada" }).waitFor({ state: "detached" });
  });
});
