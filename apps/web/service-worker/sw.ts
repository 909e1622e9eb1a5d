// Caches the whole app, and answers every route with index.html.
import { createHandlerBoundToURL, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope;

precacheAndRoute(self.__WB_MANIFEST);
registerRoute(
  new NavigationRoute(createHandlerBoundToURL("index.html"), {
    denylist: [/\/api\//, /\/healthz$/, /\.txt$/],
  }),
);

// When offline, the request for the server's programs gets an empty reply instead of an error.
registerRoute(/\/programs\.json$/, ({ request }) => fetch(request).catch(() => new Response("{}")));

// A new release takes over at once. The page decides when to reload.
self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
