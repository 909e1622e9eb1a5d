// A homework's link is the quiz's address, with the settings and the seed in its fragment.
import { fail, ok, type Result } from "../../authoring.ts";

const START = "#title=";
/** A link that lacks this was cut short, and might otherwise start a different homework. */
const END = "&v=1";

export function homeworkFragment(homework: {
  title: string | null;
  seed: string;
  length: number;
  questions: readonly string[];
}): string {
  const { title, seed, length, questions } = homework;
  return `#${new URLSearchParams({ title: title ?? "", questions: questions.join(), length: String(length), seed })}${END}`;
}

/** The quiz's options and seed, as they would stand in a query. Undefined if the fragment is not a homework's. */
export function homeworkInFragment(fragment: string): Result<Record<string, string>> | undefined {
  if (!fragment.startsWith(START)) return undefined;
  const end = fragment.lastIndexOf(END);
  if (end < 0)
    return fail("invalid_link", "This homework's link is cut short. Copy all of it, or ask for it again.");
  return ok(Object.fromEntries(new URLSearchParams(fragment.slice(1, end))));
}
