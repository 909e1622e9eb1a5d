import type { Plugin, PluginOption } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** Writes the service worker that keeps the whole app, and the manifest that lets a phone install it. */
export function offlineCopy(pages: string[], workerPlugins: PluginOption[]): Plugin[] {
  return VitePWA({
    injectRegister: false,
    // Workbox's generated worker imports its parts by unescaped paths, which breaks in a folder like O'Brien.
    strategies: "injectManifest",
    srcDir: "service-worker",
    filename: "sw.ts",
    manifest: {
      name: "Parlor",
      short_name: "Parlor",
      description: "Small games and calculators, to play alone, with a friend or with a class.",
      theme_color: "#14483b",
      background_color: "#f5efe2",
      icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
    },
    injectManifest: {
      globPatterns: ["index.html", "assets/*", "publish/castle.html"],
      rollupFormat: "iife",
      buildPlugins: {
        vite: [
          ...workerPlugins,
          { name: "parlor:pages", config: () => ({ define: { FIXED_PAGES: JSON.stringify(pages) } }) },
        ],
      },
    },
  });
}
