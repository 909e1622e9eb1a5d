/** A code as it is kept here, however it was typed: in any case, in groups, or as the end of a pasted link. */
export function plainCode(typed: string): string {
  const code = /\/join\/([^/?#]*)/i.exec(typed)?.[1] ?? typed;
  return code
    .normalize("NFKC")
    .replace(/[\s.-]/g, "")
    .toUpperCase();
}
