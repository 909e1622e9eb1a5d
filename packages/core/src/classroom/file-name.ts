const LONGEST_TITLE = 60;

/** A name such as "Year-9-biology-K7MQ2XPD-answers.csv". It has only letters and digits, so it is valid everywhere. */
export function classFileName(
  { title, code }: { title: string | null; code: string },
  table: "results" | "answers",
): string {
  return `${fileStem(title ?? "", "class")}-${code}${table === "answers" ? "-answers" : ""}.csv`;
}

/** A person's text as the start of a file's name. */
export function fileStem(text: string, fallback: string): string {
  const words = text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [fallback];
  return Array.from(words.join("-")).slice(0, LONGEST_TITLE).join("");
}
