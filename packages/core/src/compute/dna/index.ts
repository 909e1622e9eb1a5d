export { complement } from "./complement.ts";
export { compressRuns } from "./runs.ts";
