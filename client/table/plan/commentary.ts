import { computed } from "@preact/signals";
import type { Timeline } from "../state/timeline.ts";
import type { Sketches } from "./sketches.ts";

/** A commentator who scrubs through the match is followed only to where they stop. */
const SETTLE_MS = 400;

/** Takes a commentator's followers back through the match with them, and to the present again. Returns how to stop. */
export function keepTogether(sketches: Sketches, timeline: Timeline): () => void {
  let timer: number | undefined;
  let isLed = false;
  const own = computed(() => (timeline.replay.value ? timeline.step.value : null));
  const theirs = computed(
    () => sketches.commentators.value.find(({ author }) => author === sketches.followed.value)?.step ?? null,
  );
  const stops = [
    own.subscribe(() => {
      clearTimeout(timer);
      timer = window.setTimeout(() => sketches.lookAt(own.peek()), SETTLE_MS);
    }),
    theirs.subscribe((step) => {
      if (step !== null) timeline.visit(step);
      else if (isLed) timeline.showPresent();
      isLed = step !== null;
    }),
    () => clearTimeout(timer),
  ];
  return () => stops.forEach((stop) => stop());
}
