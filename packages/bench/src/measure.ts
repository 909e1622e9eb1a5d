/** One measured figure, with its target if it has one. */
export interface Figure {
  what: string;
  value: number;
  /** Written straight after the value, as "×" or " MB". */
  unit: string;
  atMost?: number;
  atLeast?: number;
  detail?: string;
}

export type Benchmark = () => Promise<Figure[]>;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** Measures two sides in turn, so that a busy moment falls on both. Gives the medians, and the median ratio. */
export async function interleave(
  rounds: number,
  ours: () => number | Promise<number>,
  peer: () => number | Promise<number>,
): Promise<{ ratio: number; ours: number; peer: number }> {
  const pairs: [number, number][] = [];
  for (let round = 0; round < rounds; round++) pairs.push([await ours(), await peer()]);

  return {
    ratio: median(pairs.map(([a, b]) => a / b)),
    ours: median(pairs.map(([a]) => a)),
    peer: median(pairs.map(([, b]) => b)),
  };
}
