import { expect, test } from "vitest";
import { browserRig, describeInBrowser, expectTidy, PHONE } from "../kit/browser.ts";
import { addPlayers, PASSWORD, signUp } from "../kit/club.ts";
import { withStore } from "../kit/matches.ts";
import { signedIn } from "../kit/members.ts";

const button = (page, name) => page.getByRole("button", { name });
const region = (page, name) => page.getByRole("region", { name });
const stored = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, history.state]));

describeInBrowser("a device that took a seat itself", () => {
  const rig = browserRig();

  async function signIn(name, options) {
    const page = await rig.open("/sign-in", options);
    const form = region(page, "Sign in");
    await form.getByLabel("Your name").fill(name);
    await form.getByLabel("Password").fill(PASSWORD);
    await button(form, "Sign in").click();
    await page.locator("nav").getByText(name).waitFor();
    return page;
  }

  /** `library` is a browser that has sat down at a table of two, and `home` another session of the same player. */
  async function seated(name, options) {
    const home = await signUp(rig.server, name);
    const library = await signIn(name, options);
    const { id } = await home.ok("POST", "/matches", { game: "chillon", seats: ["human", "human"] });
    await library.goto(`${rig.server.url}/m/${id}`);
    const answer = library.waitForResponse(/\/seats\/0$/);
    await button(library, "Sit here").first().click();
    const { token } = await (await answer).json();
    await rig.server.call("POST", `/api/matches/${id}/seats/1`, { body: { name: "Friend" } });
    await library.locator(".player", { hasText: "You" }).waitFor();
    return { home, library, id, token };
  }

  const WAYS = {
    async "signing out in another tab"({ library }) {
      const tab = await library.context().newPage();
      await tab.goto(`${rig.server.url}/account`);
      await button(tab, "Sign out").click();
    },
    async revoking({ home }) {
      const { keys } = await home.ok("GET", "/me/keys");
      await home.ok("DELETE", `/me/keys/${keys.find(({ current }) => !current).id}`);
    },
    "a new password": ({ home }) => home.ok("PUT", "/me/password", { current: PASSWORD, password: "battery staple" }),
    async "a ban"({ home }) {
      const [admin] = await addPlayers(rig.server, ["The admin"], { admin: true });
      const { players } = await admin.ok("GET", `/admin?search=${home.name}`);
      await admin.ok("PUT", `/admin/players/${players[0].id}`, { banned: true });
    },
    erasure: ({ home }) => home.ok("POST", "/me/erase", { name: home.name }),
  };

  test.each(Object.keys(WAYS))("loses the hand, the seat and the match after %s", async (way) => {
    rig.tolerateNetwork = true;
    const table = await seated(`Ada${Object.keys(WAYS).indexOf(way)}`, way === "revoking" ? PHONE : {});
    const { library, id, token } = table;
    expect(await stored(library)).not.toContain(token);

    await WAYS[way](table);
    await library.getByText("This device has been signed out").waitFor();
    expect(await library.locator(".table").count()).toBe(0);
    if (way === "revoking") await expectTidy(library, "signed-out-phone");
    expect((await rig.server.call("GET", `/api/matches/${id}`, { token })).status).toBe(401);

    await library.goto(rig.server.url);
    await library.getByText(way === "a ban" ? "You have been banned" : "Watch live").waitFor();
    expect([await region(library, "Your matches").count(), await stored(library)]).toEqual([
      0,
      expect.not.stringContaining(id),
    ]);
    const seatOfTheNext = await library.evaluate(
      async (match) => (await (await fetch(match)).json()).seat,
      `api/matches/${id}`,
    );
    expect(seatOfTheNext ?? null).toBeNull();
  });

  test("an older session is asked for the password before it makes a token", async () => {
    rig.tolerateNetwork = true;
    await signUp(rig.server, "Ben");
    const page = await signIn("Ben", PHONE);
    await withStore(rig.server, (store) =>
      store.write((db) => db.updateTable("sessions").set({ proved_at: 0 }).execute()),
    );
    await page.locator("nav").getByText("Ben").tap();
    await page.getByLabel("What it is for").fill("my bot");
    await button(page, "Make a token").tap();
    await page.getByRole("dialog").getByLabel("Password").fill(PASSWORD);
    await expectTidy(page, "proof-phone");
    await button(page, "Go on").tap();
    expect(await page.getByLabel("Copy it now").inputValue()).toMatch(/^pst_/);
  });
});

describeInBrowser("a new site", () => {
  const rig = browserRig();

  test("the link in the log makes an admin of someone who is a player already", async () => {
    const page = await signedIn(rig, "Cleo");
    await page.goto(/http\S+#invitation=\w+/.exec(rig.server.output)[0]);
    await button(page, "Become the admin").click();
    await page.locator("nav").getByText("Admin").waitFor();
  });

  test("both browsers that a seek pairs add their own nonce to the dice", async () => {
    const pages = [await rig.open("/g/chillon/opponents"), await rig.open("/g/chillon/opponents")];
    for (const page of pages) await button(page, "Find opponents").click();
    for (const page of pages) await page.locator(".player", { hasText: "You" }).waitFor();
    await button(pages[0], "Menu").click();
    await button(pages[0], "Resign").click();
    await button(pages[0], "Yes").click();
    await pages[1].getByRole("dialog").waitFor();
    const { body } = await rig.server.call("GET", `/api/matches/${pages[0].url().split("/").at(-1)}/record`);
    const kept = await Promise.all(pages.map(stored));
    expect(body.nonces.map((nonce) => kept.filter((text) => text.includes(nonce)).length)).toEqual([1, 1]);
  });
});
