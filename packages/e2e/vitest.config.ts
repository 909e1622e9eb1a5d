import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    // The tests often wait for other processes, and on two cores the default is one worker.
    maxWorkers: 2,
  },
});
