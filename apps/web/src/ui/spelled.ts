/** "2C3AT" as "2 C 3 A T", so that a screen reader says each letter and does not try it as a word. */
export function spelled(strand: string): string {
  return strand.match(/\d+|\S/g)?.join(" ") ?? "nothing";
}
