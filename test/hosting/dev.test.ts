import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeInBrowser, launch } from "../kit/browser.ts";
import { copyCheckout, run, shellEnv } from "../kit/checkout.ts";
import { ownFolder, ownServer } from "../kit/server.ts";

describeInBrowser("`npm run dev` in a fresh clone", () => {
  test(
    "serves a match in mid-play, shows an edit to the client, and restarts after one to the server",
    { timeout: 600_000 },
    async ({ onTestFinished }) => {
      const clone = ownFolder();
      copyCheckout(clone);
      const server = await ownServer({}, ["npm", "run", "dev"], { cwd: clone, env: shellEnv(), detached: true });
      const { stdout } = await run(
        clone,
        `DATA_DIR=${server.dataDir} PORT=${server.port} npm run -s dev:table -- chillon`,
      );
      const browser = await launch();
      onTestFinished(() => browser.close());
      const page = await browser.newPage({ reducedMotion: "reduce" });
      page.setDefaultTimeout(120_000);
      await page.goto(/http\S+/.exec(stdout)[0].replace("localhost", "127.0.0.1"));
      const prompt = await page.locator(".bar.mine[data-prompt]").getAttribute("data-prompt");

      appendFileSync(`${clone}/client/styles/base.css`, "body { --edited: yes; }");
      await page.waitForFunction(() => getComputedStyle(document.body).getPropertyValue("--edited") === "yes");

      const health = `${clone}/server/http/health.ts`;
      writeFileSync(health, readFileSync(health, "utf8").replace("{ ok: true }", "{ ok: true, edited: true }"));
      await expect
        .poll(async () => (await server.call("GET", "/healthz")).body?.edited, { timeout: 120_000 })
        .toBe(true);
      await page.reload();
      expect(await page.locator(".bar.mine[data-prompt]").getAttribute("data-prompt")).toBe(prompt);
    },
  );
});
