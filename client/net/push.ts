import { signal } from "@preact/signals";
import { root } from "../app/address.ts";
import { language } from "../app/language.ts";
import { site } from "../app/site.ts";
import { preferences } from "../app/storage.ts";
import { server } from "./api.ts";
import { dropSubscription, worker } from "./worker.ts";

export { worker };

/** Set while notices are wanted here, and the browser or the server would not take a subscription. */
export const pushFailed = signal(false);

export const canPush = (): boolean => isSecureContext && "serviceWorker" in navigator && "PushManager" in window;

/** Has notices reach this browser while its pages are closed. The visitor must have a cookie. */
export async function startPush(): Promise<void> {
  await navigator.serviceWorker.register(new URL("sw.js", root()));
  const [{ pushManager }, { pushKey }] = await Promise.all([
    navigator.serviceWorker.ready,
    server().call("notices", {}),
  ]);
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: pushKey });
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  await server().call("subscribe", { endpoint: subscription.endpoint, keys: { p256dh, auth }, language });
}

/** A browser may replace or drop its subscription at any time, and the server ties it to the session that gave it. */
export async function renewPush(): Promise<void> {
  if (!preferences.peek().notify || !site.peek().you || !canPush() || Notification.permission !== "granted") return;
  await startPush().catch(() => (pushFailed.value = true));
}

export async function stopPush(): Promise<void> {
  const endpoint = await dropSubscription();
  if (endpoint) await server().call("unsubscribe", { endpoint });
}

/** A notice that is still on show would keep the next from sounding. */
export async function clearNotices(match: string): Promise<void> {
  for (const notice of (await (await worker())?.getNotifications({ tag: match })) ?? []) notice.close();
}
