// Writes values as YAML. A text is always written on one line, so that it is the same at any indent.

export type Value = string | number | boolean | Value[] | { [key: string]: Value };

/** Text that means itself to every YAML reader without quotes. A comma does so only outside brackets. */
const PLAIN = /^(?!(?:true|false|null|yes|no|on|off|y|n)$)\p{L}[\p{L}\p{M}\p{N} .,'"’“”!?;()/-]*(?<! )$/iu;

/** A value on one line. */
export function inline(value: Value, isInBrackets: boolean): string {
  if (typeof value === "string")
    return PLAIN.test(value) && !(isInBrackets && value.includes(",")) ? value : JSON.stringify(value);
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return `[${value.map((member) => inline(member, true)).join(", ")}]`;
  return `{ ${Object.entries(value)
    .map(([key, member]) => `${inline(key, true)}: ${inline(member, true)}`)
    .join(", ")} }`;
}

/** What follows the colon of a key that stands at `column`, outside brackets. */
export function afterColon(value: Value, column: number): string {
  const newLine = `\n${" ".repeat(column + 2)}`;
  if (typeof value !== "object") return ` ${inline(value, false)}`;
  if (!Array.isArray(value)) {
    return Object.entries(value)
      .map(([key, member]) => `${newLine}${inline(key, false)}:${afterColon(member, column + 2)}`)
      .join("");
  }
  // Only a list of ids goes in brackets.
  const isShort = value.every((member) => typeof member === "string" && /^[^\s\p{Lu}]+$/u.test(member));
  return isShort
    ? ` ${inline(value, false)}`
    : value.map((member) => `${newLine}- ${inline(member, false)}`).join("");
}
