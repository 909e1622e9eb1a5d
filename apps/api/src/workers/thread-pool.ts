import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import workerpool, { type Pool, type WorkerPoolOptions } from "workerpool";

/** Each is an entry of the bundle, and lies beside this file both there and in the source. */
type Script = "sqlite-worker" | "compute-worker";

/** A pool of threads, which start when first needed and are replaced if they die. */
export function threadPool(script: Script, options: WorkerPoolOptions): Pool {
  const path = fileURLToPath(new URL(script + extname(import.meta.url), import.meta.url));
  return workerpool.pool(path, { workerType: "thread", ...options });
}
