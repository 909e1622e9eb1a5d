import { nameKey } from "../text/name.ts";

const UNNAMED = "No name yet";

interface Named {
  /** The name that the student gave. */
  own: string | null;
  /** The name that the teacher gave, which replaces it. */
  renamed: string | null;
}

/** A unique label for each student: "Sam", then "Sam (2)". Renaming one never changes another's own. */
export function labels(students: readonly Named[]): string[] {
  const labelOwn = labeller([]);
  const own = students.map((student) => labelOwn(student.own ?? UNNAMED));

  const labelRenamed = labeller(own.filter((_, index) => students[index]?.renamed === null));
  return own.map((label, index) => {
    const renamed = students[index]?.renamed;
    return renamed ? labelRenamed(renamed) : label;
  });
}

/** Returns a function that gives each name in turn a label unlike `reserved` and all before it. */
function labeller(reserved: readonly string[]): (name: string) => string {
  const taken = new Set(reserved.map(nameKey));
  const copies = new Map<string, number>();

  return (name) => {
    let label = name;
    let copy = copies.get(nameKey(name)) ?? 1;
    while (taken.has(nameKey(label))) label = `${name} (${++copy})`;

    copies.set(nameKey(name), copy);
    taken.add(nameKey(label));
    return label;
  };
}
