// The service worker's part in notifications: it shows what the server pushes, and opens what is tapped.

addEventListener("push", (event) => {
  const { title, body, path, language } = event.data.json();
  // A table's tag is its code, as the page's own notifications have it, so that each replaces the last.
  const tag = path.replace(/^t\//, "");
  event.waitUntil(
    registration.showNotification(title, {
      body,
      tag,
      lang: language,
      renotify: true,
      icon: "icon-180.png",
      data: path,
    }),
  );
});

addEventListener("notificationclick", (event) => {
  const { data, tag } = event.notification;
  const page = new URL(data ?? `t/${tag}`, registration.scope).href;
  event.notification.close();
  event.waitUntil(
    clients
      .matchAll({ type: "window", includeUncontrolled: true })
      .then((tabs) => tabs.find((tab) => tab.url === page)?.focus() ?? clients.openWindow(page)),
  );
});
