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
  const unique = uniqueNames(labels.flatMap((label) => label?.text ?? []));
  for (const isRenamed of [false, true]) {
    for (const [index, { own, renamed }] of students.entries()) {
      const name = renamed ?? own;
      if ((renamed !== null) === isRenamed) labels[index] ??= { name, text: unique(name ?? UNNAMED) };
    }
  }
  return labels as Label[];
}
