import { resolve } from "node:path";
import { build } from "rolldown";
import config from "../rolldown.config.mjs";

/** Bundles the present source away from `dist`, so that these tests need no build and disturb none. */
export default async function setup(project) {
  await build({ ...config, output: { ...config.output, dir: ".test-build" } });
  project.provide("script", resolve(".test-build/main.cjs"));
}
