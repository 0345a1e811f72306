import { expect, test } from "vitest";
import { browserRig, describeInBrowser, play } from "../kit/browser.ts";
import { clusterRig } from "../kit/cluster.ts";
import { needing } from "../kit/programs.ts";
import { metric } from "../kit/server.ts";
import { CLUSTER_ADVICE, hasCluster } from "../kit/services.ts";

describeInBrowser("behind the nginx that ships", () => {
  needing(hasCluster, CLUSTER_ADVICE)("with two servers", () => {
    const [cluster, rig] = [clusterRig(), browserRig()];

    test("friends play through TLS under a path prefix, reload, and carry on when their server is killed", async () => {
      const open = (url) => rig.open(url, { ignoreHTTPSErrors: true });
      const ada = await open(cluster.front.url);
      await ada
        .getByRole("article", { name: "Prisoners of Chillon" })
        .getByRole("link", { name: "Set up a table" })
        .click();
      await ada.getByRole("button", { name: "Create the table" }).click();
      const link = await ada.getByLabel("Invitation link").inputValue();
      expect(link).toMatch(`${cluster.front.url}/m/`);
      const ben = await open(link);
      await ben.getByRole("button", { name: "Sit here" }).click();
      await ada.locator(".camera").waitFor({ state: "attached" });
      await ada.reload();

      const playOne = async (action) => {
        const { due } = (await cluster.front.call("GET", `/api/matches/${link.split("/").at(-1)}`)).body;
        await play([ada, ben][due[0]], action);
      };
      await playOne(["draw-card"]);
      rig.tolerateNetwork = true;
      const held = await Promise.all(cluster.servers.map((server) => metric(server, "postern_matches")));
      await cluster.servers[held.indexOf(1)].kill();
      await playOne(["walk", "10,2"]);
      for (const page of [ada, ben]) await page.locator(".log").getByText("walks 1 square").waitFor();
    });
  });
});
