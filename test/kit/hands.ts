import { expect } from "vitest";
import { sleep } from "./server.ts";

/** Where an element is once the camera has come to rest. */
async function restingBox(element, wait) {
  for (let before = null; ; await sleep(wait)) {
    const box = await element.boundingBox();
    if (box && (wait === 0 || JSON.stringify(box) === before)) return box;
    before = JSON.stringify(box);
  }
}

/** What a finger on the middle of an element would touch. It runs in the page. */
function coveredBy(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2)?.tagName;
}

/** The camera may set off between aiming and tapping. Such a tap is kept from the board. It runs in the page. */
function guardTap(element) {
  const tap = {};
  tap.landed = new Promise((resolve) => {
    function judge(event) {
      const { x, y, width, height } = element.getBoundingClientRect();
      const landed = Math.hypot(x + width / 2 - event.clientX, y + height / 2 - event.clientY) < 2;
      if (!landed) event.stopPropagation();
      resolve(landed);
    }
    addEventListener("pointerup", judge, { capture: true, once: true });
  });
  return tap;
}

/** How many stops of the Tab key an element lies after the focus. It runs in the page. */
function tabsTo(element) {
  const stops = [
    ...document.querySelectorAll('button:enabled, a[href], input, select, summary, [tabindex="0"]'),
  ].filter((stop) => stop.checkVisibility());
  const from = stops.indexOf(document.activeElement);
  return from < 0 ? 1 : stops.indexOf(element) - from;
}

/** Ways to press an offer. A target on the board is really clicked or tapped on the canvas, where it is drawn. */
export const HANDS = {
  async mouse(page, element, onBoard) {
    if (!onBoard) return element.click();
    const { x, y, width, height } = await restingBox(element, 0);
    await page.mouse.click(x + width / 2, y + height / 2);
  },
  async touch(page, element, onBoard) {
    if (!onBoard) return element.tap();
    for (let tries = 0; tries < 8; tries++) {
      await expect.poll(() => element.evaluate(coveredBy), { message: `${element} is out of sight` }).toBe("CANVAS");
      const { x, y, width, height } = await restingBox(element, 120);
      const tap = await element.evaluateHandle(guardTap);
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      if (await tap.evaluate(({ landed }) => landed)) return;
    }
    throw new Error(`A finger never lands on ${element}`);
  },
  async keyboard(page, element) {
    for (let tries = 0; tries < 8; tries++) {
      const tabs = await element.evaluate(tabsTo);
      if (tabs === 0) return page.keyboard.press("Enter");
      if (tabs < 0) await page.keyboard.down("Shift");
      // As when the key is held down: the page need not draw each stop on the way.
      await Promise.all(Array.from({ length: Math.abs(tabs) }, () => page.keyboard.down("Tab")));
      await Promise.all(["Tab", "Shift"].map((key) => page.keyboard.up(key)));
    }
    throw new Error(`The keyboard never reaches ${element}`);
  },
};
