import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { expect, vi } from "vitest";
import { nextPress } from "./browser.ts";
import { aim } from "./hands.ts";
import { findProgram } from "./programs.ts";
import { scratchFolder } from "./server.ts";

// Firefox and WebKit, as Debian builds them. Each is driven through `goto`, `run`, `click` and `close`.

const [XVFB, FIREFOX, WEBKIT] = [["Xvfb"], ["firefox-esr", "firefox"], ["WebKitWebDriver"]].map((names) =>
  findProgram(names),
);

export const hasEngines = XVFB && FIREFOX && WEBKIT;
export const ENGINES_ADVICE =
  "Firefox or WebKit is missing. Install them: apt install firefox-esr webkit2gtk-driver xvfb";

/** Neither draws with WebGL unless it has a screen. */
export async function openScreen() {
  const screen = spawn(XVFB, ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]);
  const [number] = await once(screen.stdout, "data");
  // WebKitGTK takes the wish for reduced motion from here.
  const settings = scratchFolder();
  mkdirSync(`${settings.path}/gtk-3.0`);
  writeFileSync(`${settings.path}/gtk-3.0/settings.ini`, "[Settings]\ngtk-enable-animations=false\n");
  return {
    env: { ...process.env, DISPLAY: `:${String(number).trim()}`, XDG_CONFIG_HOME: settings.path },
    close() {
      screen.kill();
      settings.remove();
    },
  };
}

async function firefox(env) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
    headless: false,
    env,
    timeout: 120_000,
    defaultViewport: { width: 960, height: 640 },
    extraPrefsFirefox: { "webgl.force-enabled": true, "ui.prefersReducedMotion": 1 },
  });
  const [page] = await browser.pages();
  return {
    goto: (url) => page.goto(url, { timeout: 120_000 }),
    run: (script) => page.evaluate(script),
    click: (x, y) => page.mouse.click(x, y),
    picture: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

async function webkit(env) {
  const port = await freePort();
  const driver = spawn(WEBKIT, [`--port=${port}`], { env, stdio: "ignore" });
  async function command(method, path, body?) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  await vi.waitFor(() => command("GET", "/status"), { timeout: 60_000 });
  const { sessionId } = await command("POST", "/session", { capabilities: {} }).catch((error) => {
    driver.kill();
    throw error;
  });
  const post = (path, body) => command("POST", `/session/${sessionId}/${path}`, body);
  await post("window/rect", { width: 960, height: 720 });
  const press = (x, y) => [
    { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return {
    goto: (url) => post("url", { url }),
    run: (script) => post("execute/sync", { script: `return ${script}`, args: [] }),
    click: (x, y) => post("actions", { actions: [{ type: "pointer", id: "mouse", actions: press(x, y) }] }),
    picture: async () => Buffer.from(await command("GET", `/session/${sessionId}/screenshot`), "base64"),
    close: () => command("DELETE", `/session/${sessionId}`).finally(() => driver.kill()),
  };
}

export const ENGINES = { Firefox: firefox, WebKit: webkit };

/** Waits until an expression has a value in the page, and gives it. */
export async function until(page, script, message = script) {
  let value;
  await expect.poll(async () => (value = await page.run(script)), { message, timeout: 60_000 }).toBeTruthy();
  return value;
}

let clicks = 0;

/** Clicks an element once it takes clicks. Two clicks on one spot of a button would be a double click. */
async function clickOn(page, selector) {
  const element = `document.querySelector(${JSON.stringify(`${selector}:not([aria-disabled="true"])`)})`;
  await until(page, `${element} !== null`);
  const { x, y } = await page.run(`(${aim})(${element})`);
  await page.click(x + (selector.startsWith(".targets") ? 0 : clicks++ % 2 ? 6 : -6), y);
}

/** As `play` in browser.ts, by mouse. */
export async function playOn(page, action, promptId) {
  let pressed = "";
  for (let presses = 0; presses < 24; presses++) {
    const asked = JSON.stringify([action.join(" "), promptId, pressed, presses > 0]);
    const next = await until(page, `(${nextPress})(${asked})`, `Nothing leads to "${action.join(" ")}"`);
    if (next.done) return;
    pressed = next.offer ?? pressed;
    await clickOn(page, next.selector);
  }
  throw new Error(`The page never played "${action.join(" ")}"`);
}
