import { uniqueNames } from "../text/name.ts";

const UNNAMED = "No name yet";

/** A student's label, and the name that it was made from. It lasts until the name changes. */
export interface Label {
  name: string | null;
  text: string;
}

interface Labelled {
  /** The name that the student gave. */
  own: string | null;
  /** The name that the teacher gave, which replaces it. Renaming also clears the label. */
  renamed: string | null;
  label?: Label | null | undefined;
}

/**
 * A unique label for each student: "Sam", then "Sam (2)". One who has a label keeps it, so the caller must store
 * the new ones. Among those who have none, a student's own name takes precedence over a teacher's choice.
 */
export function assignLabels(students: readonly Labelled[]): Label[] {
  const labels = students.map(({ own, renamed, label }) =>
    label?.name === (renamed ?? own) ? label : undefined,
  );
  const taken = (): string[] => labels.flatMap((label) => label?.text ?? []);
  // Release 1.1 stored no labels, and numbered every own name, even one that had been replaced.
  const isFromOldRelease = students.every(({ label }) => !label);

  const uniqueOwn = uniqueNames(taken());
  for (const [index, { own, renamed }] of students.entries()) {
    if (renamed === null) labels[index] ??= { name: own, text: uniqueOwn(own ?? UNNAMED) };
    else if (isFromOldRelease) uniqueOwn(own ?? UNNAMED);
  }
  const uniqueRenamed = uniqueNames(taken());
  return students.map(
    ({ renamed }, index) => labels[index] ?? { name: renamed, text: uniqueRenamed(renamed as string) },
  );
}
