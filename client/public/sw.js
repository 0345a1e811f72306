// Shows pushed notices. It handles no `fetch` and caches nothing, so a page is never stale.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { text, match, url } = event.data.json();
  const options = { tag: match, renotify: true, icon: "icon-192.png", data: { url } };
  event.waitUntil(self.registration.showNotification(text, options));
});

async function show(url) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((tab) => new URL(tab.url).pathname === new URL(url, self.registration.scope).pathname);
  return open ? open.focus() : self.clients.openWindow(url);
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data.url));
});
