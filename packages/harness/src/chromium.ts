import { existsSync } from "node:fs";
import { type Browser, chromium as playwright } from "playwright-core";
import { findOnPath, type Need } from "./needs.ts";

const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** A host name that resolves to loopback but is not a secure origin, like a classroom's local address. */
export const PLAIN_HOST = "parlor.test";

export const chromium: Need = {
  name: "Chromium",
  // The headless shell runs the tests in about two thirds of the full browser's CPU time.
  path:
    findOnPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome") ??
    [MAC_CHROME].find(existsSync),
  install: "sudo apt-get install chromium-headless-shell",
};

export function launchChromium(): Promise<Browser> {
  return playwright.launch({
    executablePath: chromium.path,
    args: ["--disable-gpu", "--disable-quic", `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`],
  });
}
