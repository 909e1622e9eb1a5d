export { figures } from "./figures.ts";
export { type Bin, histogram } from "./histogram.ts";
export type { Sample } from "./sample.ts";
export { type Summary, sampleOf, summarize, summaryOf } from "./summary.ts";
