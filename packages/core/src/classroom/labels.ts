const UNNAMED = "No name yet";

/** Returns a function that gives each name in turn a label unlike all before it: "Sam", then "Sam (2)". */
export function labeller(): (name: string | null) => string {
  const taken = new Set<string>();
  const copies = new Map<string, number>();

  return (given) => {
    const name = given ?? UNNAMED;
    let label = name;
    let copy = copies.get(look(name)) ?? 1;
    while (taken.has(look(label))) label = `${name} (${++copy})`;

    copies.set(look(name), copy);
    taken.add(look(label));
    return label;
  };
}

/** The same for names that a reader would take for the same. */
function look(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\s+/g, " ")
    .toLowerCase();
}
