import { readFile } from "node:fs/promises";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { launchChromium } from "./chromium.ts";
import { watchScreens } from "./screens.ts";

export const SIZES = {
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
} as const satisfies Record<string, BrowserContextOptions>;

const PATIENCE_MILLISECONDS = 30_000;

export interface VisitOptions {
  size?: keyof typeof SIZES;
  /** Another name for this machine to reach the address by, such as `PLAIN_HOST`. */
  host?: string;
  /** Runs in each page before the app does. */
  before?: () => void;
  /** Lets the service worker install. Most tests do without, as it fetches the whole app. */
  offline?: boolean;
  /** Console errors that the test brings about, such as the browser's own note of a refused request. */
  expectedErrors?: RegExp;
}

export interface Visit {
  page: Page;
  /** Checks the screen as it stands: see `watchScreens`. */
  check(name: string): Promise<void>;
}

/** Starts Chromium for the suite that calls this. Each visit is a new person, with storage of their own. */
export function withChromium(): (url: string, options?: VisitOptions) => Promise<Visit> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  return async (address, { size = "desktop", host, before, offline, expectedErrors } = {}) => {
    const url = new URL(address);
    if (host) url.hostname = host;

    const serviceWorkers = offline ? "allow" : "block";
    const context = await browser.newContext({ ...SIZES[size], reducedMotion: "reduce", serviceWorkers });
    onTestFinished(() => context.close());
    context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    if (before) await context.addInitScript(before);

    const check = watchScreens(context, url.origin, expectedErrors);
    const page = await context.newPage();
    await page.goto(url.href);
    return { page, check: (name) => check(page, name, size) };
  };
}

/** The text of each event in the transcript. */
export function eventTexts(page: Page): Promise<string[]> {
  return page.locator("[role=log] .event").allTextContents();
}

/** Types answers into the dialogue's field, one after another. */
export async function typeAnswers(page: Page, ...answers: string[]): Promise<void> {
  for (const answer of answers) {
    await page.locator("#answer").fill(answer);
    await page.locator("#answer").press("Enter");
  }
}

/** Presses a button by the start of its name, and waits for the turn that it plays. */
export async function play(page: Page, button: string): Promise<void> {
  await page.getByRole("log").waitFor();
  const heard = await page.locator("[role=log] .event").count();
  await page
    .getByRole("button", { name: new RegExp(`^${button}`) })
    .last()
    .click();
  await page.locator("[role=log] .event").nth(heard).waitFor();
}

/** Like `play`, for a button that ends a game and so asks first. */
export function end(page: Page, button: string): Promise<void> {
  page.once("dialog", (dialog) => dialog.accept());
  return play(page, button);
}

/** Makes a page believe that its tab is hidden, or shown again. A headless browser shows every tab. */
export async function setHidden(page: Page, isHidden: boolean): Promise<void> {
  await page.evaluate(`
    Object.defineProperty(document, "hidden", { value: ${isHidden}, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  `);
}

/** The strand that the quiz last asked about. */
export async function askedStrand(page: Page): Promise<string> {
  return (await eventTexts(page)).at(-1)?.split(": ").at(-1) ?? "";
}

/** Presses a button, and reads the file that it hands over. */
export async function downloadedText(page: Page, button: string): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).click(),
  ]);
  return readFile(await download.path(), "utf8");
}

/** Gives a file to the button with a label. */
export function openFile(page: Page, label: string, content: string | Uint8Array): Promise<void> {
  const file = { name: "opened.txt", mimeType: "text/plain", buffer: Buffer.from(content) };
  return page.getByLabel(label).setInputFiles(file);
}

/**
 * Does to a page what a browser's translator does, without changing a word: each text node that may be translated
 * is replaced by a `<font>` element. Returns all the texts that have been replaced so far.
 */
export function translate(page: Page): Promise<string[]> {
  return page.evaluate(`{
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(({ parentNode }) => parentNode.translate && parentNode.tagName !== "FONT")) {
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    }
    Array.from(document.querySelectorAll("font"), (font) => font.textContent);
  }`);
}
