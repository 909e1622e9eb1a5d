import { counted } from "../../text/wording.ts";
import { readable } from "../decimal/index.ts";

/** Longer weights would fill a screen. */
const MOST_SPELLED_OUT = 1000;

/** "40 pounds", or for a long weight "about 2.24712e+308 pounds (309 digits)". */
export function weightInBrief(pounds: string): string {
  const short = readable(pounds);
  if (short === pounds) return `${pounds} ${pounds === "1" ? "pound" : "pounds"}`;
  return `about ${short} pounds (${counted(pounds.replace(".", "").length, "digit")})`;
}

/** Every digit of a weight that `weightInBrief` shortens, while they fit on a screen. */
export function weightInFull(pounds: string): string | undefined {
  return readable(pounds) !== pounds && pounds.length <= MOST_SPELLED_OUT ? pounds : undefined;
}
