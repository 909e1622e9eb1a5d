// Caches the whole app, and answers every route with index.html.

import { cacheNames } from "workbox-core";
import { matchPrecache, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope;

precacheAndRoute(self.__WB_MANIFEST);
registerRoute(
  new NavigationRoute(appPage, {
    denylist: [/\/api\//, /\/healthz$/, /\.txt$/],
  }),
);

/** The page's paths are relative to the app's folder, and it is about to be shown at another depth. */
async function appPage(): Promise<Response> {
  const page = (await matchPrecache("index.html")) ?? (await fetch("index.html"));
  const html = (await page.text()).replaceAll('="./', `="${self.registration.scope}`);
  return new Response(html, { headers: page.headers });
}

// When offline, the request for the server's programs gets an empty reply instead of an error.
registerRoute(/\/programs\.json$/, ({ request }) => fetch(request).catch(() => new Response("{}")));

// A page that was opened under the previous release may still ask for that release's files.
const PREVIOUS = `previous ${self.registration.scope}`;
registerRoute(
  /\/assets\//,
  async ({ request }) => (await caches.match(request, { cacheName: PREVIOUS })) ?? fetch(request),
);

/** Copies the cached files, since Workbox deletes those of the previous release when this one takes over. */
async function keepPreviousFiles(): Promise<void> {
  if (!self.registration.active) return;
  await caches.delete(PREVIOUS);
  const [precache, previous] = await Promise.all([caches.open(cacheNames.precache), caches.open(PREVIOUS)]);
  for (const request of await precache.keys()) {
    await previous.put(request, (await precache.match(request)) as Response);
  }
}

// A new release takes over at once. The page decides when to reload.
self.addEventListener("install", (event) =>
  event.waitUntil(keepPreviousFiles().then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
