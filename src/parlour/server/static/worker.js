// Shows "Your turn", on a phone or while the page is closed, and brings the table forward when it is tapped.

self.addEventListener("push", (event) => {
  const { title, body, path } = event.data.json();
  // Browsers end a subscription whose messages show nothing, so the server decides what is worth sending.
  event.waitUntil(self.registration.showNotification(title, { body, tag: path, renotify: true, icon: "/icons/192.png" }));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(clients.matchAll({ type: "window", includeUncontrolled: true }).then((pages) => (
    pages.find((page) => new URL(page.url).pathname === event.notification.tag)?.focus() ?? clients.openWindow(event.notification.tag)
  )));
});
