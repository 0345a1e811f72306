// One gesture does one thing. What it brings under the pointer does not take its second half.

/** Two presses this close in time may be one double click or double tap. */
export const DOUBLE_MS = 400;
const NEAR_PX = 12;

let lastPress: PointerEvent | null = null;

/** For how long a press on this element may still belong to the gesture that made it appear. */
export function stillUnderPress(element: Element): number {
  if (!lastPress) return 0;
  const { clientX: x, clientY: y, timeStamp } = lastPress;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const near = x > left - NEAR_PX && x < right + NEAR_PX && y > top - NEAR_PX && y < bottom + NEAR_PX;
  return near ? Math.max(0, timeStamp + DOUBLE_MS - performance.now()) : 0;
}

/** Drops the second click of a double click on a control, and the repeats of a held Enter. Quick taps are meant. */
export function guardGestures(): void {
  const drop = (event: Event): void => {
    if (!(event.target as Element).closest("button:not([data-repeats]), a, summary")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("pointerup", (event) => (lastPress = event), true);
  addEventListener("click", (event) => event.detail === 2 && lastPress?.pointerType === "mouse" && drop(event), true);
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && drop(event), true);
}
