import { root } from "../app/address.ts";
import { language } from "../app/language.ts";
import { ensureCookie } from "./account.ts";
import { server } from "./api.ts";

export const canPush = (): boolean => isSecureContext && "serviceWorker" in navigator && "PushManager" in window;

/** Our service worker, once it has been asked for. */
export async function worker(): Promise<ServiceWorkerRegistration | undefined> {
  return "serviceWorker" in navigator
    ? navigator.serviceWorker.getRegistration(root().href).catch(() => undefined)
    : undefined;
}

/** Has notices reach this browser while its pages are closed. */
export async function startPush(): Promise<void> {
  await ensureCookie();
  await navigator.serviceWorker.register(new URL("sw.js", root()));
  const [{ pushManager }, { pushKey }] = await Promise.all([
    navigator.serviceWorker.ready,
    server().call("notices", {}),
  ]);
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: pushKey });
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  await server().call("subscribe", { endpoint: subscription.endpoint, keys: { p256dh, auth }, language });
}

export async function stopPush(): Promise<void> {
  const subscription = await (await worker())?.pushManager.getSubscription();
  if (!subscription) return;
  await subscription.unsubscribe();
  await server().call("unsubscribe", { endpoint: subscription.endpoint });
}

/** A notice that is still on show would keep the next from sounding. */
export async function clearNotices(match: string): Promise<void> {
  for (const notice of (await (await worker())?.getNotifications({ tag: match })) ?? []) notice.close();
}
