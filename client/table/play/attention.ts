import { effect, computed } from "@preact/signals";
import type { GameEvent } from "../../../shared/core/play.ts";
import { root } from "../../app/address.ts";
import { t } from "../../app/language.ts";
import { preferences } from "../../app/storage.ts";
import { wordsOf } from "../../kit/loaded.tsx";
import type { TableState } from "../state/table-state.ts";

/** Notes in hertz, a tenth of a second apart. */
const TUNES = { turn: [523, 784], dice: [190, 150], end: [392, 523, 659, 784] };

let audio: AudioContext | undefined;

/** iOS lets a sound start only from within a gesture, and suspends it again whenever the tab is left. */
function wakeAudio(): void {
  if (!preferences.peek().sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => undefined);
}

function sound(tune: keyof typeof TUNES): void {
  if (!preferences.peek().sound || audio?.state !== "running") return;
  for (const [index, frequency] of TUNES[tune].entries()) {
    const at = audio.currentTime + index / 10;
    const gain = new GainNode(audio, { gain: 0 });
    gain.gain
      .setValueAtTime(tune === "dice" ? 0.04 : 0.08, at)
      .exponentialRampToValueAtTime(0.001, at + (tune === "dice" ? 0.07 : 0.35));
    const oscillator = new OscillatorNode(audio, { frequency, type: "triangle" });
    oscillator.connect(gain).connect(audio.destination);
    oscillator.start(at);
    oscillator.stop(at + 0.4);
  }
}

function soundFor(event: GameEvent): void {
  if (event.type === "ended") sound("end");
  else if (event.dice && !document.hidden) sound("dice");
}

function setIcon(file: string): void {
  document.querySelector("link[rel=icon]")?.setAttribute("href", new URL(file, root()).href);
}

function notify(title: string, tag: string): void {
  if (!document.hidden || !preferences.peek().notify) return;
  try {
    new Notification(title, { tag, icon: new URL("icon-turn.svg", root()).href }).onclick = () => focus();
  } catch {
    // Some phones allow notifications from a service worker alone.
  }
}

/** On the viewer's turn: the tab's title and icon, a sound and a notification. Returns how to stop. */
export function callAttention({ game, session, playback }: TableState): () => void {
  const due = computed(() => (playback.shown.value.live ?? session.snapshot).prompt?.due === true);
  const name = wordsOf(game.entry).name;
  const stop = effect(() => {
    document.title = `${due.value ? `● ${t("turn.yours")} · ` : ""}${name} · Postern`;
    setIcon(due.value ? "icon-turn.svg" : "icon.svg");
    if (!due.value) return;
    sound("turn");
    notify(`${t("turn.yours")} · ${name}`, session.id);
  });
  const gestures = ["pointerup", "keydown"];
  for (const gesture of gestures) addEventListener(gesture, wakeAudio);
  if (navigator.userActivation.hasBeenActive) wakeAudio();
  const stopSounds = playback.log.subscribe((log) => {
    const last = log.at(-1);
    if (last?.fresh) soundFor(last.event);
  });
  return () => {
    stop();
    stopSounds();
    for (const gesture of gestures) removeEventListener(gesture, wakeAudio);
    setIcon("icon.svg");
  };
}
