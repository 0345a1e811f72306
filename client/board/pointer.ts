/** A press that moves further than this is a drag. */
const TAP_SLACK_PX = 8;
const HOLD_MS = 550;

export interface PointerListener {
  tap(event: MouseEvent, touch: boolean): void;
  /** A right click or a long press. */
  hold(event: MouseEvent): void;
  hover(event: MouseEvent | null): void;
}

/** Tells taps, holds and hovers on a canvas from drags and pinches. */
export function watchPointer(canvas: HTMLElement, listener: PointerListener): void {
  let press: PointerEvent | null = null;
  let held = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const forget = (): void => {
    press = null;
    clearTimeout(timer);
  };
  const hold = (event: MouseEvent): void => {
    forget();
    if (!held) listener.hold(event);
    held = true;
  };
  canvas.addEventListener("pointerdown", (event) => {
    forget();
    held = false;
    if (!event.isPrimary || event.button !== 0) return;
    press = event;
    // iOS has no `contextmenu` for a long press.
    if (event.pointerType === "touch") timer = setTimeout(() => hold(event), HOLD_MS);
  });
  canvas.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    hold(event);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > TAP_SLACK_PX) forget();
    if (event.pointerType !== "touch" && event.buttons === 0) listener.hover(event);
  });
  canvas.addEventListener("pointerup", (event) => {
    const tapped = press !== null;
    forget();
    if (tapped) listener.tap(event, event.pointerType === "touch");
  });
  canvas.addEventListener("pointercancel", forget);
  canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && listener.hover(null));
  // The click that follows a tap would land on whatever the tap has opened.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  // A double click that began on a button, which has since gone, is not meant for the board.
  let clicks = 0;
  canvas.addEventListener("mousedown", ({ detail }) => {
    if (detail === 2 && clicks !== 1) forget();
    clicks = detail;
  });
  canvas.addEventListener("mouseenter", () => (clicks = 0));
}
