// The public surface of `parlor/testing`. Whatever is named here must keep working in every later release.
export { type Check, conformance } from "./conformance.ts";
export type { ConformanceSettings, Script } from "./games.ts";
