export const planTab = (page) => page.locator('[data-tab="plan"]');

/** A point of the board's canvas, as shares of its width and height. */
export async function onBoard(page, across, down) {
  const { x, y, width, height } = await page.locator(".stage canvas").boundingBox();
  return { x: x + across * width, y: y + down * height };
}

export async function rightDrag(page, from, to) {
  const [start, end] = [await onBoard(page, ...from), await onBoard(page, ...to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up({ button: "right" });
}

/** The marks that a page lists in its open plan. */
export const marksOn = (page) => page.locator(".mark-list li").allTextContents();

export const pictureOf = async (page) => (await page.locator(".stage canvas").screenshot()).toString("base64");
