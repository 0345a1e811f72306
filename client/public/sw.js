// Shows pushed notices. It handles no `fetch` and caches nothing, so a page is never stale.

self.addEventListener("install", () => self.skipWaiting());

const api = (path, options) => fetch(new URL(`api/${path}`, self.registration.scope), options);

/** A phone that was offline gets its notices late, when the turn may have been played on another device. */
async function isStale({ type, match }) {
  if (type !== "turn" && type !== "deadline") return false;
  const { you } = await (await api("site", { signal: AbortSignal.timeout(5000) })).json();
  return Boolean(you) && !you.matches.some(({ id, due }) => id === match && due);
}

/** Browsers end a subscription whose pushes show nothing, so a stale notice is shown silently and closed. */
async function tell(notice) {
  const { text, match: tag, url } = notice;
  const silent = await isStale(notice).catch(() => false);
  await self.registration.showNotification(text, {
    tag,
    renotify: tag !== "" && !silent,
    silent,
    icon: "icon-192.png",
    data: { url },
  });
  for (const shown of silent ? await self.registration.getNotifications({ tag }) : []) shown.close();
}

self.addEventListener("push", (event) => event.waitUntil(tell(event.data.json())));

/** The browser has replaced or dropped the subscription, perhaps while no page is open. */
async function subscribeAgain() {
  const { pushKey } = await (await api("me/notices")).json();
  const subscription = await self.registration.pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: pushKey,
  });
  const body = JSON.stringify({ ...subscription.toJSON(), language: navigator.language.split("-")[0] });
  await api("me/push", { method: "POST", headers: { "Content-Type": "application/json" }, body });
}

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain()));

async function show(url) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((tab) => new URL(tab.url).pathname === new URL(url, self.registration.scope).pathname);
  return open ? open.focus() : self.clients.openWindow(url);
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data.url));
});
