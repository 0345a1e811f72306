import { effect, computed } from "@preact/signals";
import { root } from "../../app/address.ts";
import { t } from "../../app/language.ts";
import { site } from "../../app/site.ts";
import { preferences } from "../../app/storage.ts";
import { wordsOf } from "../../kit/loaded.tsx";
import { clearNotices, worker } from "../../net/push.ts";
import type { TableState } from "../state/table-state.ts";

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

/** On the viewer's turn: the tab's title and icon, and a notification. Returns how to stop. */
export function callAttention({ game, session, playable }: TableState): () => void {
  const due = computed(() => (playable.value.live ?? session.snapshot).prompt?.due === true);
  const name = wordsOf(game.entry).name;
  const stop = effect(() => {
    document.title = `${due.value ? `● ${t("turn.yours")} · ` : ""}${name} · ${site.peek().name}`;
    setIcon(due.value ? "icon-turn.svg" : "icon.svg");
    if (!due.value) return;
    notify(`${t("turn.yours")} · ${name}`, session.id).catch(() => undefined);
  });
  // Any new prompt means that what a notice told of has been played. A hidden page has just shown one of its own.
  const stopClearing = computed(() => session.snapshot.prompt?.id).subscribe(() => {
    if (!document.hidden || !due.peek()) clearNotices(session.id).catch(() => undefined);
  });
  return () => {
    stop();
    stopClearing();
    setIcon("icon.svg");
  };
}
