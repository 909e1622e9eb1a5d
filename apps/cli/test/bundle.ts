import { resolve } from "node:path";
import { build } from "rolldown";
import config from "../rolldown.config.mjs";

/** Builds the command, unless turbo has just done so. */
export default async function setup(project) {
  if (!process.env.TURBO_HASH) await build(config);
  project.provide("script", resolve("dist/main.cjs"));
}
