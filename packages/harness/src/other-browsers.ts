// Firefox and WebKit as Debian builds them. Playwright drives only its own patched builds of those two.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";
import { findOnPath, type Need } from "./needs.ts";

/** The little that a smoke test asks of a browser. Clicks and keys are real input, not scripted events. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  /** Types a line into a field, and presses Enter. */
  enter(selector: string, text: string): Promise<unknown>;
  /** A PNG of one element, in base64. */
  picture(selector: string): Promise<string | undefined>;
  close(): Promise<unknown>;
}

export const firefox: Need = {
  name: "Firefox",
  path: findOnPath("firefox-esr", "firefox"),
  install: "sudo apt-get install firefox-esr",
};

export const webkit: Need = {
  name: "WebKit",
  path: findOnPath("xvfb-run") && findOnPath("dbus-run-session") && findOnPath("WebKitWebDriver"),
  install: "sudo apt-get install webkit2gtk-driver xvfb xauth dbus-x11",
};

const WEBDRIVER_ENTER = "\uE007";

export async function openFirefox(extraPrefsFirefox: Record<string, unknown> = {}): Promise<Tab> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    extraPrefsFirefox,
    executablePath: firefox.path,
    timeout: 90_000,
  });
  const page = await browser.newPage();

  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    enter: (selector, text) => page.type(selector, text).then(() => page.keyboard.press("Enter")),
    picture: async (selector) => (await page.$(selector))?.screenshot({ encoding: "base64" }),
    close: () => browser.close(),
  };
}

export async function openWebKit(): Promise<Tab> {
  const port = await freePort();
  const command = ["-a", "dbus-run-session", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`];
  // In a process group of its own, so that the display, the bus and the browser all stop with it.
  const driver = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
  const stop = (): void => void (driver.pid && process.kill(-driver.pid, "SIGTERM"));
  process.once("exit", stop);

  async function call<Value>(method: string, path: string, body?: object): Promise<Value> {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = (await reply.json()) as { value: Value };
    if (!reply.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
    return value;
  }

  await vi.waitFor(() => call("GET", "/status"), { timeout: 30_000, interval: 100 });
  const options = { "webkitgtk:browserOptions": { binary: miniBrowser(), args: ["--automation"] } };
  const { sessionId } = await call<{ sessionId: string }>("POST", "/session", {
    capabilities: { alwaysMatch: options },
  });
  const session = `/session/${sessionId}`;

  async function element(selector: string): Promise<string> {
    const found = await call<object>("POST", `${session}/element`, {
      using: "css selector",
      value: selector,
    });
    return `${session}/element/${Object.values(found)[0]}`;
  }

  return {
    goto: (url) => call("POST", `${session}/url`, { url }),
    reload: () => call("POST", `${session}/refresh`, {}),
    evaluate: (expression) =>
      call("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: async (selector) => call("POST", `${await element(selector)}/click`, {}),
    enter: async (selector, text) =>
      call("POST", `${await element(selector)}/value`, { text: text + WEBDRIVER_ENTER }),
    picture: async (selector) => call("GET", `${await element(selector)}/screenshot`),
    async close() {
      process.off("exit", stop);
      await call("DELETE", session).finally(stop);
    },
  };
}

/** It lies under the machine's architecture, as in /usr/lib/x86_64-linux-gnu/webkit2gtk-4.1. */
function miniBrowser(): string | undefined {
  return readdirSync("/usr/lib")
    .flatMap((folder) =>
      ["4.1", "4.0"].map((api) => join("/usr/lib", folder, `webkit2gtk-${api}`, "MiniBrowser")),
    )
    .find(existsSync);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
