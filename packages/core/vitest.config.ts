import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    isolate: false,
    testTimeout: 60_000,
    coverage: { include: ["src/**/*.ts"], reporter: ["text-summary"], thresholds: { branches: 95 } },
  },
});
