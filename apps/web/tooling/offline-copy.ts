import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** Writes the service worker that keeps the whole app, and the manifest that lets a phone install it. */
export function offlineCopy(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    manifest: {
      name: "Parlor",
      short_name: "Parlor",
      description: "Small games and calculators, to play alone, with a friend or with a class.",
      theme_color: "#14483b",
      background_color: "#f5efe2",
      icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
    },
    workbox: {
      globPatterns: ["index.html", "programs.json", "assets/*"],
      runtimeCaching: [
        {
          urlPattern: /\/programs\.json\?/,
          handler: "NetworkOnly",
          options: { precacheFallback: { fallbackURL: "programs.json" } },
        },
      ],
      navigateFallbackDenylist: [/\/api\//, /\/healthz$/],
      inlineWorkboxRuntime: true,
      skipWaiting: true,
      clientsClaim: true,
    },
  });
}
