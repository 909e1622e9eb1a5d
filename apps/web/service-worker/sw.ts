// Keeps the whole app, and answers every address of its router with the page.
import { createHandlerBoundToURL, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope;

precacheAndRoute(self.__WB_MANIFEST);
registerRoute(
  new NavigationRoute(createHandlerBoundToURL("index.html"), {
    denylist: [/\/api\//, /\/healthz$/, /\.txt$/],
  }),
);

// Offline, the home page's question about the server's programs gets an empty reply and not an error.
registerRoute(/\/programs\.json$/, ({ request }) => fetch(request).catch(() => new Response("{}")));

// A new release takes over at once. The page decides when to reload.
self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
