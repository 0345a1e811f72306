import { effect, computed } from "@preact/signals";
import type { GameEvent } from "../../../shared/core/play.ts";
import { root } from "../../app/address.ts";
import { t } from "../../app/language.ts";
import { site } from "../../app/site.ts";
import { preferences } from "../../app/storage.ts";
import { wordsOf } from "../../kit/loaded.tsx";
import { clearNotices, worker } from "../../net/push.ts";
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

async function notify(title: string, tag: string): Promise<void> {
  if (!document.hidden || !preferences.peek().notify) return;
  const options = { tag, icon: new URL("icon-192.png", root()).href, data: { url: location.href } };
  // Android allows notifications from a service worker alone.
  const registration = await worker();
  if (registration) await registration.showNotification(title, options);
  else new Notification(title, options).onclick = () => focus();
}

/** On the viewer's turn: the tab's title and icon, a sound and a notification. Returns how to stop. */
export function callAttention({ game, session, playback }: TableState): () => void {
  const due = computed(() => (playback.shown.value.live ?? session.snapshot).prompt?.due === true);
  const name = wordsOf(game.entry).name;
  const stop = effect(() => {
    document.title = `${due.value ? `● ${t("turn.yours")} · ` : ""}${name} · ${site.peek().name}`;
    setIcon(due.value ? "icon-turn.svg" : "icon.svg");
    if (!due.value) return;
    sound("turn");
    notify(`${t("turn.yours")} · ${name}`, session.id).catch(() => undefined);
  });
  // Any new prompt means that what a notice told of has been played. A hidden page has just shown one of its own.
  const stopClearing = computed(() => session.snapshot.prompt?.id).subscribe(() => {
    if (!document.hidden || !due.peek()) clearNotices(session.id).catch(() => undefined);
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
    stopClearing();
    for (const gesture of gestures) removeEventListener(gesture, wakeAudio);
    setIcon("icon.svg");
  };
}
