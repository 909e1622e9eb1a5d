import { fileStem } from "../text/name.ts";

/** A name such as "Year-9-biology-K7MQ2XPD-answers.csv". It has only letters and digits, so it is valid everywhere. */
export function classFileName(
  { title, code }: { title: string | null; code: string },
  table: "results" | "answers",
): string {
  return `${fileStem(title ?? "", "class")}-${code}${table === "answers" ? "-answers" : ""}.csv`;
}
