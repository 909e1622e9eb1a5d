import { expect, it } from "vitest";
import { GREEDY, serve, verdict } from "./support/api.ts";

it("ends a setup after ten seconds, turns away what does not fit in the queue, and goes on", async () => {
  const api = await serve({ args: GREEDY });
  const endless = api.call("POST", "/sessions", { body: { program: "greedy", options: { ms: 60_000 } } });
  await api.play(await api.create("stats"), "1");

  const verdicts = [];
  const raw = '{"pounds":1,"days":5}'.padEnd(1024 * 1024);
  const flood = Array.from({ length: 40 }, async () =>
    verdicts.push(verdict(await api.call("POST", "/tools/crud", { raw }))),
  );
  // The queue holds 31 of them, and the rest are refused without waiting.
  await expect.poll(() => verdicts).toEqual(Array(9).fill("429 rate_limited"));

  expect((await endless).body).toMatchObject({ status: 422, detail: expect.stringContaining("10 seconds") });
  await Promise.all(flood);
  await api.create("greedy");
});
