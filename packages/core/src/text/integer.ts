/** Digits with an optional sign. `3abc`, `2.5`, `1e3` and `0x10` are not integers. */
export function isInteger(text: string): boolean {
  return /^[+-]?\d+$/.test(text);
}
