import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // The examples import the package by its name, which would need a build.
  resolve: { alias: { "parlor/program": fileURLToPath(new URL("src/authoring.ts", import.meta.url)) } },
  test: {
    isolate: false,
    testTimeout: 60_000,
    coverage: {
      enabled: process.env.CI === "true",
      include: ["src/**/*.ts"],
      reporter: ["text-summary"],
      thresholds: { branches: 95 },
    },
  },
});
