/** "2C3AT" as "2 C 3 A T", so that a screen reader says each letter and does not try it as a word. "Met-Pro" keeps its codes. */
export function spelled(strand: string): string {
  return strand.match(/\d+|[A-Z][a-z]{2,3}(?=-|$)|\S/g)?.join(" ") ?? "nothing";
}
