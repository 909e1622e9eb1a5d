// The checker may search a million states, which is too long to hold up the page.
import { type CheckerReport, checkWorld, parseWorld } from "@parlor/core/programs/castle/authoring";

export interface Verdict extends CheckerReport {
  /** Its form is right, so it can be played, even if it is not fair. */
  isPlayable: boolean;
}

addEventListener("message", ({ data: text }: MessageEvent<string>) => {
  const report = checkWorld(text);
  postMessage({ ...report, isPlayable: report.ok || parseWorld(text).ok } satisfies Verdict);
});
