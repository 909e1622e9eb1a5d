import { counted, grouped } from "../../text/wording.ts";
import { readable, shortened, toDecimal } from "../decimal/index.ts";

/** Longer weights would fill a screen. */
const MAX_SPELLED_OUT = 1000;
const MAX_IN_LABEL = 9;
const LABEL_DIGITS = 3;

/** "40 pounds", or for a long weight "about 2.24712e+308 pounds (309 digits)". */
export function weightInBrief(pounds: string): string {
  const short = readable(pounds);
  if (short === pounds) return `${pounds} ${pounds === "1" ? "pound" : "pounds"}`;
  return `about ${short} pounds (${counted(pounds.replace(".", "").length, "digit")})`;
}

/** "10,240.5", or "2.24712e+308" for a weight too long to read. */
export function groupedWeight(pounds: string): string {
  return readable(pounds).replace(/^\d+/, grouped);
}

/** A weight as short as a chart's label: "10,240", or "9.44e+22". */
export function roughWeight(pounds: string): string {
  return pounds.length <= MAX_IN_LABEL ? groupedWeight(pounds) : shortened(toDecimal(pounds), LABEL_DIGITS);
}

/** Every digit of a weight that `weightInBrief` shortens, while they fit on a screen. */
export function weightInFull(pounds: string): string | undefined {
  return readable(pounds) !== pounds && pounds.length <= MAX_SPELLED_OUT ? pounds : undefined;
}
