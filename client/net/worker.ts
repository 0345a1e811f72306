import { root } from "../app/address.ts";

/** Our service worker, once it has been asked for. */
export async function worker(): Promise<ServiceWorkerRegistration | undefined> {
  return "serviceWorker" in navigator
    ? navigator.serviceWorker.getRegistration(root().href).catch(() => undefined)
    : undefined;
}

/** Ends this browser's push subscription. Returns its endpoint, if there was one. */
export async function dropSubscription(): Promise<string | undefined> {
  const subscription = await (await worker())?.pushManager.getSubscription();
  await subscription?.unsubscribe();
  return subscription?.endpoint;
}
