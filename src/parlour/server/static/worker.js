// Lets a phone show "Your turn", and brings the table forward when it is tapped.

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(clients.matchAll({ type: "window", includeUncontrolled: true }).then((pages) => (
    pages.find((page) => new URL(page.url).pathname === event.notification.tag)?.focus() ?? clients.openWindow(event.notification.tag)
  )));
});
