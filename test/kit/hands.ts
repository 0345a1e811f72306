import { expect } from "vitest";

/** The middle of a target as it is next painted, and what a finger there would touch. It runs in the page. */
export async function aim(element) {
  await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  return { x, y, touches: document.elementFromPoint(x, y)?.tagName };
}

async function onCanvas(element) {
  const { x, y, touches } = await element.evaluate(aim);
  expect(touches, `${element} is out of sight`).toBe("CANVAS");
  return [x, y];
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
    await page.mouse.click(...(await onCanvas(element)));
  },
  async touch(page, element, onBoard) {
    if (!onBoard) return element.tap();
    await page.touchscreen.tap(...(await onCanvas(element)));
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
