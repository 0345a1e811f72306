import { computed, effect, signal } from "@preact/signals";
import { preferences } from "../../app/storage.ts";
import { isVictory } from "../replay/verdict.ts";
import { isHostEvent } from "../state/events.ts";
import type { TableState } from "../state/table-state.ts";
import { tastes } from "../state/tastes.ts";
import type { Speaker } from "./speaker.ts";

const GESTURES = ["pointerup", "keydown"];

const audio = signal<AudioContext | null>(null);

/** iOS lets a sound start only from within a gesture, and suspends it again whenever the tab is left. */
export function wakeAudio(): void {
  if (!preferences.peek().sound) return;
  const context = (audio.value = audio.peek() ?? new AudioContext());
  if (context.state !== "running") context.resume().catch(() => undefined);
}

function wire(speaker: Speaker, { playback, session, playable }: TableState): () => void {
  const inView = signal(!document.hidden);
  const noteView = (): void => void (inView.value = !document.hidden);
  document.addEventListener("visibilitychange", noteView);
  const on = computed(() => preferences.value.sound);
  const due = computed(() => (playable.value.live ?? session.snapshot).prompt?.due === true);
  const lastFresh = computed(() => playback.log.value.findLast(({ fresh }) => fresh)?.event);
  const earlier = lastFresh.peek();
  const volume = computed(() => tastes.value.volume);
  const firstVolume = volume.peek();
  const stops = [
    effect(() => speaker.setVolume(on.value ? volume.value : 0)),
    // A change of volume is heard at once.
    volume.subscribe((level) => level !== firstVolume && speaker.play("dice")),
    effect(() => speaker.setAmbience(on.value && inView.value && tastes.value.ambience)),
    due.subscribe((isDue) => isDue && on.peek() && speaker.play("turn", true)),
    lastFresh.subscribe((event) => {
      if (event && event !== earlier && isHostEvent(event) && event.type === "ended" && on.peek())
        speaker.play(isVictory(session.snapshot) ? "victory" : "defeat", true);
    }),
    playback.listen({
      rolled: () => on.peek() && speaker.play("dice"),
      happened: (event, staged) => on.peek() && speaker.cue(event, staged),
    }),
    () => document.removeEventListener("visibilitychange", noteView),
    () => speaker.close(),
  ];
  return () => stops.forEach((stop) => stop());
}

/** Gives a table its sound, which is fetched only after a gesture, and after the board. Returns how to stop. */
export function listen(table: TableState): () => void {
  for (const gesture of GESTURES) addEventListener(gesture, wakeAudio);
  if (navigator.userActivation.hasBeenActive) wakeAudio();
  const stop = effect(() => {
    const context = audio.value;
    if (!context || !table.boardReady.value) return;
    const wired = Promise.all([import("./speaker.ts"), table.game.client.soundtrack()]).then(
      ([{ Speaker }, soundtrack]) => wire(new Speaker(context, soundtrack), table),
      // The match can be played without it.
      () => () => undefined,
    );
    return () => void wired.then((unwire) => unwire());
  });
  return () => {
    stop();
    for (const gesture of GESTURES) removeEventListener(gesture, wakeAudio);
  };
}
