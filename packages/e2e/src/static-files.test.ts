import { startServer } from "@parlor/harness/server";
import { expect, it, onTestFinished } from "vitest";

it("answers 304 for a file that the browser has, and 404 for an asset that is not there", async () => {
  const { url, stop } = await startServer();
  onTestFinished(() => stop());
  const [asset] = (await (await fetch(url)).text()).match(/\/assets\/[^"]+\.js/);

  for (const [path, caching] of [
    ["/", "no-cache"],
    ["/play/quiz", "no-cache"],
    ["/api/docs/swagger-ui.css", "no-cache"],
    [asset, "public, max-age=31536000, immutable"],
  ]) {
    const answer = async (tag) => {
      const response = await fetch(url + path, { headers: { "if-none-match": tag } });
      return {
        status: response.status,
        isEmpty: (await response.text()) === "",
        ...Object.fromEntries(response.headers),
      };
    };
    const first = await answer('"another"');
    expect(first).toMatchObject({ status: 200, isEmpty: false, "cache-control": caching });
    expect(await answer(first.etag)).toMatchObject({ status: 304, isEmpty: true, "cache-control": caching });
  }

  for (const path of ["/assets/nothing", "/assets/", "/assets/nothing.js"]) {
    const { status, headers } = await fetch(url + path);
    expect([path, status, headers.get("cache-control")]).toEqual([path, 404, "no-store"]);
  }
});

it("shows the app's page at an unknown path, with 404", async () => {
  const { url, stop } = await startServer();
  onTestFinished(() => stop());
  const known = [
    "/",
    "/homework",
    "/castle/write",
    "/play/quiz/",
    "/join/ABC",
    "/classes",
    "/classes/ABC/results",
  ];
  for (const path of [...known, "/nothing", "/play/chess", "/classes/ABC/other", "/castle"]) {
    const response = await fetch(url + path);
    expect([path, response.status, await response.text()]).toEqual([
      path,
      known.includes(path) ? 200 : 404,
      expect.stringContaining("<title>Parlor"),
    ]);
  }
});
