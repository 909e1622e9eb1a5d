import { serveFolder } from "@parlor/harness/static-site";
import { type Visit, type VisitOptions, withChromium } from "@parlor/harness/visits";
import { afterAll, beforeAll } from "vitest";
import { DIST } from "./build-for-tests.ts";

/**
 * Serves the built app and starts Chromium, for the suite that calls this.
 *
 * @example
 * const visit = withStaticSite();
 * it("opens", async () => { const { page, check } = await visit("/play/quiz"); await check("quiz"); });
 */
export function withStaticSite(): (path: string, options?: VisitOptions) => Promise<Visit> {
  const visit = withChromium();
  let site: Awaited<ReturnType<typeof serveFolder>>;

  beforeAll(async () => {
    site = await serveFolder(DIST);
  });
  afterAll(() => site.stop());

  return (path, options) => visit(site.url + path, options);
}
