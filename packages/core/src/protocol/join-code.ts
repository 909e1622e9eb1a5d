/**
 * A class's or an invitation's code as it is stored, however it was typed: in any case, in groups, or as
 * the end of a pasted link. For example, "k7mq-2xpd" and "http://host/join/K7MQ2XPD" both give "K7MQ2XPD".
 */
export function readJoinCode(typed: string): string {
  const code = /\/join\/([^/?#]*)/i.exec(typed)?.[1] ?? typed;
  return code
    .normalize("NFKC")
    .replace(/[\s.-]/g, "")
    .toUpperCase();
}
