/** A press that moves further than this is a drag. */
const TAP_SLACK_PX = 8;
const HOLD_MS = 550;
const RIGHT_BUTTON = 2;

export interface PointerListener {
  tap(event: MouseEvent, touch: boolean): void;
  /** A drag with the right button, or after a long press. It is reported as it goes, and last as `done`, unless it is called off with null. */
  stroke(stroke: { from: MouseEvent; to: MouseEvent; done: boolean } | null): void;
  hover(event: MouseEvent | null): void;
}

/** Tells taps, strokes and hovers on a canvas from drags and pinches. */
export function watchPointer(canvas: HTMLElement, listener: PointerListener): void {
  let press: PointerEvent | null = null;
  let from: PointerEvent | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const forget = (): void => {
    press = null;
    clearTimeout(timer);
  };
  const callOff = (): void => {
    forget();
    if (from) listener.stroke(null);
    from = null;
  };
  const beginStroke = (event: PointerEvent): void => {
    forget();
    from = event;
    listener.stroke({ from, to: from, done: false });
  };
  canvas.addEventListener("pointerdown", (event) => {
    callOff();
    if (event.isPrimary && event.button === RIGHT_BUTTON) {
      canvas.setPointerCapture(event.pointerId);
      beginStroke(event);
    }
    if (!event.isPrimary || event.button !== 0) return;
    press = event;
    if (event.pointerType !== "mouse") timer = setTimeout(() => beginStroke(event), HOLD_MS);
  });
  canvas.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (press?.pointerType === "mouse") forget();
  });
  canvas.addEventListener("pointermove", (event) => {
    if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > TAP_SLACK_PX) forget();
    if (from) listener.stroke({ from, to: event, done: false });
    else if (event.pointerType !== "touch" && event.buttons === 0) listener.hover(event);
  });
  canvas.addEventListener("pointerup", (event) => {
    const [tapped, began] = [press !== null, from];
    forget();
    from = null;
    if (began) listener.stroke({ from: began, to: event, done: true });
    if (tapped) listener.tap(event, event.pointerType === "touch");
  });
  canvas.addEventListener("pointercancel", callOff);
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
