export { figures } from "./figures.ts";
export { type Bin, type Histogram, histogram, placeAlong } from "./histogram.ts";
export type { Sample } from "./sample.ts";
export { type Summary, sampleOf, summarize, summaryOf } from "./summary.ts";
