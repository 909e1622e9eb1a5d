/** 1234567 as "1,234,567". `toLocaleString` would add 10 ms of locale loading to every command. */
export function grouped(number: number | string): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 point", "2 points". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${Math.abs(count) === 1 ? singular : plural}`;
}

/** "a, b or c". */
export function listed(items: readonly string[], conjunction: "and" | "or"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}
