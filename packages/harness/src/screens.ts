import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import type { BrowserContext, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
/** The rules that another theme or size can break. The rest are slow, and run once a screen. */
const RULES_OF_APPEARANCE = ["color-contrast", "target-size", "scrollable-region-focusable"];

const WIDTHS = [320, 360, 390, 900, 1280];
/** Fields, maps and tables of any number of columns scroll by design. */
const MAY_SCROLL =
  "input, textarea, select, .visually-hidden, .cm-editor *, .map, .scene-frame, .gradebook, .scroller:has(.sheet)";
/** Lists the page if it is too wide, and each box that hides content with no sign, or scrolls sideways. */
const CUT_OFF = `[
  ...(document.documentElement.scrollWidth > document.documentElement.clientWidth ? ["The page scrolls sideways"] : []),
  ...Array.from(document.querySelectorAll("main *")).filter((box) => {
    const { overflowX, overflowY, textOverflow } = getComputedStyle(box);
    const isTooWide = overflowX !== "visible" && textOverflow !== "ellipsis" && box.scrollWidth > box.clientWidth + 1;
    const isTooTall = /hidden|clip/.test(overflowY) && box.scrollHeight > box.clientHeight + 1;
    return (isTooWide || isTooTall) && box.clientWidth > 1 && !box.matches(${JSON.stringify(MAY_SCROLL)});
  }).map((box) => box.outerHTML.slice(0, 120)),
]`;

const checkedWhole = new Set<string>();

/**
 * Fails the test on any console error or request to another host. Returns the check that every screen must
 * pass: nothing cut off or scrolling sideways at any width, and nothing from axe in either theme. Set PARLOR_SCREENSHOTS to a folder to
 * keep a picture of each.
 */
export function watchScreens(
  context: BrowserContext,
  origin: string,
  expectedErrors?: RegExp,
): (page: Page, screen: string, size: string) => Promise<void> {
  const faults: string[] = [];
  context.on("weberror", (thrown) => faults.push(`Uncaught: ${thrown.error().stack}`));
  context.on("console", (message) => {
    if (message.type() === "error" && !expectedErrors?.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== origin) faults.push(`Outside request: ${request.url()}`);
  });
  onTestFinished(() => expect(faults).toEqual([]));

  return async (page, screen, size) => {
    const name = `${screen}-${size}`;
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });

      const folder = process.env.PARLOR_SCREENSHOTS;
      if (folder) await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`), fullPage: true });
      const isWhole = colorScheme === "light" && !checkedWhole.has(screen);
      expect(await violations(page, isWhole), `${name}, ${colorScheme}`).toEqual([]);
    }
    checkedWhole.add(screen);

    const own = page.viewportSize() as { width: number; height: number };
    for (const width of [...WIDTHS, own.width]) {
      await page.setViewportSize({ ...own, width });
      expect(await page.evaluate(CUT_OFF), `${screen} at ${width} px`).toEqual([]);
    }
  };
}

async function violations(page: Page, isWhole: boolean): Promise<string[]> {
  // Injecting axe takes longer than most runs of it, so a page that has it gets an empty script.
  const axeSource = (await page.evaluate("'axe' in window")) ? ";" : undefined;
  // Legacy mode runs in the page itself, which is much quicker. It misses only frames, and the app has none.
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ["violations"] });
  // A bar that stays on screen covers whichever control is scrolled behind it, which axe takes for a small target.
  const moveBar = (position: string): Promise<unknown> =>
    page.evaluate(`document.querySelector(".play-bar")?.style.setProperty("position", "${position}")`);
  await moveBar("static");
  const { violations } = await (isWhole
    ? axe.withTags(WCAG_22_AA)
    : axe.withRules(RULES_OF_APPEARANCE)
  ).analyze();
  await moveBar("");
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}
