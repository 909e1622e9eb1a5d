import { fail, ok, type Result } from "../../../../result.ts";

/** Both ends are included. A range with no start has 0, and one with no end has infinity. */
type Range = readonly [from: number, to: number];

const OPEN = Number.POSITIVE_INFINITY;

/** The lines that hold the data. A row in a closed range is data for certain. In an open one, the rules decide. */
export class LineSet {
  /** In ascending order, with no overlap. */
  readonly ranges: readonly Range[];

  constructor(ranges: readonly Range[] = [[0, OPEN]]) {
    this.ranges = ranges.filter(([from, to]) => Math.max(from, 1) <= to);
  }

  /** The first line, or 0 if that is left for the reader to find. */
  get from(): number {
    return this.ranges[0]?.[0] ?? 0;
  }

  get to(): number {
    return this.ranges.at(-1)?.[1] ?? 0;
  }

  has(line: number): boolean {
    return this.endOfRange(line) > 0;
  }

  isCertain(line: number): boolean {
    return this.has(line) && this.endOfRange(line) !== OPEN;
  }

  /** The last line of the range that holds a line, or 0 if none holds it. */
  endOfRange(line: number): number {
    let [low, high] = [0, this.ranges.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.ranges[middle] as Range)[1] < line) low = middle + 1;
      else high = middle;
    }
    const range = this.ranges[low];
    return range && range[0] <= line ? range[1] : 0;
  }

  between(first: number, last = OPEN): LineSet {
    return new LineSet(this.ranges.map(([from, to]) => [Math.max(from, first), Math.min(to, last)]));
  }

  without(lines: number[]): LineSet {
    const descending = lines.filter((line) => this.has(line)).sort((left, right) => right - left);
    const ranges: Range[] = [];
    for (let [from, to] of this.ranges) {
      while (descending.length > 0 && (descending.at(-1) as number) <= to) {
        const line = descending.pop() as number;
        ranges.push([from, line - 1]);
        from = line + 1;
      }
      ranges.push([from, to]);
    }
    return new LineSet(ranges);
  }

  /** Includes a line, in a closed range that ends with it. */
  including(line: number): LineSet {
    const above = [...this.between(0, line - 1).ranges];
    const from = above.at(-1)?.[1] === line - 1 ? (above.pop() as Range)[0] : line;
    return new LineSet([...above, [from, line], ...this.between(line + 1).ranges]);
  }

  toString(): string {
    const isList = this.ranges.length > 1;
    return this.ranges
      .map(([from, to]) => (from === to && isList ? from : `${from || ""}-${to === OPEN ? "" : to}`))
      .join(",");
  }
}

export function parseLines(text: string): Result<LineSet> {
  const parts = text.split(",");
  const ranges: Range[] = [];
  for (const part of parts) {
    const [, first, dash, last] =
      /^\s*([1-9]\d{0,14})?\s*([-–])?\s*([1-9]\d{0,14})?$/.exec(part.trim().slice(0, 99)) ?? [];
    // A lone "5" may mean the first line, the last or the only one. In a list it is one line.
    if (dash ? !first && !last : !first || last || parts.length === 1) {
      return fail(
        "invalid_options",
        "Give the lines as FROM-TO, counting from 1, such as 2-31, 5-, -31 or 2-3,5-6.",
      );
    }
    const [from, to] = [Number(first ?? 0), Number(dash ? (last ?? OPEN) : first)];
    if (from > to) return fail("invalid_options", "The first line must not come after the last.");
    if (from <= (ranges.at(-1)?.[1] ?? -1)) {
      return fail("invalid_options", "Give the lines in ascending order, each of them once.");
    }
    ranges.push([from, to]);
  }
  return ok(new LineSet(ranges));
}
