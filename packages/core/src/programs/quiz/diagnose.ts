import { type Question, solve } from "./questions.ts";

export const DIAGNOSES = [
  "copied",
  "reversed_instead",
  "complemented_instead",
  "reverse_complemented",
  "count_after_letter",
  "count_of_one",
  "split_run",
  "wrong_length",
  "wrong_base",
] as const;
export type Diagnosis = (typeof DIAGNOSES)[number];

/** Names the mistake behind a wrong answer: the first in `DIAGNOSES` that fits. */
export function diagnose({ type, strand }: Question, given: string): Diagnosis {
  if (type !== "expand" && given === strand) return "copied";
  if (type === "compress") return diagnoseCompression(strand, given);

  if (type !== "expand") {
    const reversed = solve({ type: "reverse", strand });
    if (given === reversed) return "reversed_instead";
    if (given === solve({ type: "complement", strand })) return "complemented_instead";
    if (given === solve({ type: "complement", strand: reversed })) return "reverse_complemented";
  }
  return given.length === strand.length ? "wrong_base" : "wrong_length";
}

/** The first position, from 1, at which two different texts differ. */
export function firstDifference(given: string, expected: string): number {
  let index = 0;
  while (index < given.length && given[index] === expected[index]) index++;
  return index + 1;
}

function diagnoseCompression(strand: string, given: string): Diagnosis {
  const expected = solve({ type: "compress", strand });
  const withoutOnes = given.replace(/\d+/g, (count) => (count === "1" ? "" : count));

  const lettersFirst = expected.replace(/(\d+)(\D)/g, "$2$1");
  if (
    /^\D.*\d/.test(given) &&
    withoutOnes === lettersFirst &&
    (lettersFirst !== expected || /\d$/.test(given))
  ) {
    return "count_after_letter";
  }

  const endsInLetter = /\D$/.test(given);
  if (endsInLetter && withoutOnes === expected) return "count_of_one";

  // Counts are added up before any is expanded, so 99999999999A costs nothing.
  const runs = Array.from(
    given.replace(/(?<!\d)\d+$/, "").matchAll(/(\d*)(\D)/g),
    ([, count, letter = ""]) => ({
      count: count ? Number(count) : 1,
      letter,
    }),
  );
  if (runs.reduce((total, run) => total + run.count, 0) !== strand.length) return "wrong_length";

  const isWellFormed = endsInLetter && !/(?<!\d)0/.test(given);
  const bases = runs.map((run) => run.letter.repeat(run.count)).join("");
  return isWellFormed && bases === strand ? "split_run" : "wrong_base";
}
