import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: "tooling/build-for-tests.ts",
    testTimeout: 90_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    // On two cores the default is one worker, which leaves a core idle while a page waits.
    maxWorkers: 2,
  },
});
