import { extname } from "node:path";
import { fileURLToPath } from "node:url";

/** The path of a worker's entry file. Each lies beside this file, both in the bundle and in the source. */
export function workerScript(name: "sqlite-worker" | "compute-worker"): string {
  return fileURLToPath(new URL(name + extname(import.meta.url), import.meta.url));
}
