import { expect } from "vitest";
import { Postern } from "../../shared/client.ts";
import { postern } from "./server.ts";

/** A player made as a host would make one, with a program's client and a link that signs a browser in once. */
export async function addMember(server, name, ...flags) {
  const { stdout, stderr, code } = await postern(["player", "add", name, "--json", ...flags], {
    DATA_DIR: server.dataDir,
  });
  expect(code, stderr).toBe(0);
  const { token, link } = JSON.parse(stdout);
  return { name, token, api: new Postern(server.url, { token }), signInPath: `/sign-in${new URL(link).hash}` };
}

/** A browser in which a new player is signed in, on the home page. */
export async function signedIn(rig, name, { admin = false, ...options } = {}) {
  const member = await addMember(rig.server, name, ...(admin ? ["--admin"] : []));
  const page = await rig.open(member.signInPath, options);
  await page.locator("nav").getByText(name).waitFor();
  return Object.assign(page, { member });
}
