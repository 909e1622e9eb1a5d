// Caches the whole app, and answers its routes with index.html. Other pages of the same host are left alone.

import { cacheNames } from "workbox-core";
import { matchPrecache, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope;

/** The pages that every build has, such as "play/quiz". */
declare const FIXED_PAGES: string[];

/** An address's path within the app's folder. Any other address is given whole. */
function pathOf({ origin, pathname }: URL): string {
  return (origin + pathname).replace(self.registration.scope, "");
}

precacheAndRoute(self.__WB_MANIFEST);
registerRoute(
  ({ url, request }) =>
    request.mode === "navigate" &&
    ["", ...FIXED_PAGES].includes(pathOf(url).replace(/\/(index\.html)?$/, "")),
  appPage,
);
// These hold a code or a name, so the host may have a page of its own there.
registerRoute(
  ({ url, request }) => request.mode === "navigate" && /^(play|join|classes)\/[^.]+$/.test(pathOf(url)),
  async ({ request }) => {
    const response = await fetch(request).catch(() => undefined);
    return response && response.status < 404 ? response : appPage();
  },
);

/** The page's paths are relative to the app's folder, and it is about to be shown at another depth. */
async function appPage(): Promise<Response> {
  const page = (await matchPrecache("index.html")) ?? (await fetch("index.html"));
  const html = (await page.text()).replaceAll('="./', `="${self.registration.scope}`);
  return new Response(html, { headers: page.headers });
}

// When offline, the request for the server's programs gets an empty reply instead of an error.
registerRoute(
  ({ url }) => pathOf(url) === "programs.json",
  ({ request }) => fetch(request).catch(() => new Response("{}")),
);

// A page that was opened under the previous release may still ask for that release's files.
const PREVIOUS = `previous ${self.registration.scope}`;
registerRoute(
  ({ url }) => pathOf(url).startsWith("assets/"),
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
