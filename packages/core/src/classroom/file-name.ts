const LONGEST_TITLE = 60;

/** A name such as "Year-9-biology-K7MQ2XPD-answers.csv". It has only letters and digits, so it is valid everywhere. */
export function classFileName(
  { title, code }: { title: string | null; code: string },
  table: "results" | "answers",
): string {
  const words = title?.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["class"];
  return `${Array.from(words.join("-")).slice(0, LONGEST_TITLE).join("")}-${code}${table === "answers" ? "-answers" : ""}.csv`;
}
