import { expect } from "vitest";

/** Each control that a player should see whole and cannot. It runs in the page. */
async function faultsOfFit() {
  await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
  await Promise.all(
    document.getAnimations().flatMap((each) => (each.effect.target.matches(".dock *") ? each.finished : [])),
  );
  const wanted =
    "[data-offer]:not([data-aside]), [data-confirm], .dock :is(.card, .chip, button), .bar button, .table > header button, .camera button";
  return [...document.querySelectorAll(wanted)].flatMap((control) => {
    if (!control.checkVisibility()) return [];
    const name = control.dataset.offer ?? control.ariaLabel ?? control.textContent;
    const { left, top, width, height } = control.getBoundingClientRect();
    const onBoard = control.closest(".targets") !== null;
    if (width * height === 0) return [];
    if (left < 0 || top < 0 || left + width > innerWidth + 0.5 || top + height > innerHeight + 0.5)
      return `${name} is off the screen`;
    // The middle, and just inside each edge.
    const points = [
      [0.5, 0.5],
      [0.1, 0.5],
      [0.9, 0.5],
      [0.5, 0.1],
      [0.5, 0.9],
    ];
    const stranger = points
      .map(([x, y]) => document.elementFromPoint(left + x * width, top + y * height))
      .find((hit) => (onBoard ? hit?.tagName !== "CANVAS" : !control.contains(hit)));
    if (stranger !== undefined) return `${name} is clipped, or covered by ${stranger?.outerHTML.slice(0, 60)}`;
    // What lets a pointer through still hides what is under it.
    const veil = [...document.querySelectorAll(".board-area > :not(.stage, .flash, .staged)")].find((each) => {
      const box = each.getBoundingClientRect();
      return (
        onBoard &&
        box.width * box.height > 0 &&
        box.left < left + width &&
        box.right > left &&
        box.top < top + height &&
        box.bottom > top
      );
    });
    if (veil) return `${name} is under .${veil.className}`;
    const cut = control.scrollWidth > control.clientWidth + 1 || control.scrollHeight > control.clientHeight + 3;
    return cut && control.matches("button, .card") ? `${name} cuts its words off` : [];
  });
}

export const faultsIn = (page) => page.evaluate(faultsOfFit);

/** Fails if an offered control is clipped or covered. */
export async function expectInView(page, where) {
  expect.soft(await faultsIn(page), where).toEqual([]);
}
