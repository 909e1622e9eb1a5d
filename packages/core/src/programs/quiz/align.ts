/** The indexes of a piece of the right answer and the matching piece of the given one. Either may be absent. */
type Pairing = [expected: number | null, given: number | null];

const CHANGE = 2;
const GAP = 3;
/** How far an alignment may shift, beyond the difference in length. The limit keeps the work linear. */
const DRIFT = 3;
const MAX_GAPS = 12;

/** An answer of the right length is shifted to fit only if that leaves this few differences. */
const MAX_TYPOS = 3;

/** One base, run or codon of the question, and both answers to it. A piece that is absent is "". */
export interface Column {
  shown: string;
  expected: string;
  given: string;
  /** This part of the question lies outside the reading frame. */
  isUnread?: boolean;
}

export function isWrong({ expected, given }: Column): boolean {
  return expected !== given;
}

/** Lines up the pieces of a wrong answer. `shown` has a piece for each piece of `expected`. */
export function toColumns(
  { shown, expected, given }: Record<"shown" | "expected" | "given", readonly string[]>,
  diagnosis: string | null,
): Column[] {
  const columnsOf = (pairings: Pairing[]): Column[] =>
    pairings.map(([place, givenPlace]) => ({
      shown: shown[place ?? -1] ?? "",
      expected: expected[place ?? -1] ?? "",
      given: given[givenPlace ?? -1] ?? "",
    }));

  const aligned = columnsOf(align(expected, given));
  if (expected.length !== given.length) return aligned;
  // With only four letters, any answer partly aligns by chance, so gaps are used only for small typing errors.
  const isTypo = diagnosis === "wrong_base" && aligned.filter(isWrong).length <= MAX_TYPOS;
  return isTypo ? aligned : columnsOf(sideBySide(expected, given));
}

/** Pairs two lists so that the fewest pieces differ: ACGTT and AGTT differ by one missing C, not in three places. */
function align(expected: readonly string[], given: readonly string[]): Pairing[] {
  const surplus = given.length - expected.length;
  if (Math.abs(surplus) > MAX_GAPS) return sideBySide(expected, given);

  // A band of the usual table of edit distances, for each `j - i` from `least` to `most`.
  const least = Math.min(surplus, 0) - DRIFT;
  const width = Math.abs(surplus) + 2 * DRIFT + 1;
  const costs = new Int32Array((expected.length + 1) * width);
  const costAt = (i: number, j: number): number => {
    const offset = j - i - least;
    const isInside = i >= 0 && j >= 0 && offset >= 0 && offset < width;
    return isInside ? (costs[i * width + offset] as number) : Infinity;
  };
  const paired = (i: number, j: number): number =>
    costAt(i - 1, j - 1) + difference(expected[i - 1], given[j - 1]);

  for (let i = 0; i <= expected.length; i++) {
    for (let j = Math.max(i + least, 0); j < i + least + width && j <= given.length; j++) {
      const cost = Math.min(paired(i, j), costAt(i - 1, j) + GAP, costAt(i, j - 1) + GAP);
      costs[i * width + j - i - least] = i + j === 0 ? 0 : cost;
    }
  }

  // Tracing back takes gaps first, so that a mistake within a run is placed at the run's end.
  const pairings: Pairing[] = [];
  for (let i = expected.length, j = given.length; i + j > 0; ) {
    const cost = costAt(i, j);
    if (cost === costAt(i - 1, j) + GAP) pairings.push([--i, null]);
    else if (cost === costAt(i, j - 1) + GAP) pairings.push([null, --j]);
    else pairings.push([--i, --j]);
  }
  return pairings.reverse();
}

/** Pairs two lists by index. */
function sideBySide(expected: readonly string[], given: readonly string[]): Pairing[] {
  return Array.from({ length: Math.max(expected.length, given.length) }, (_, place) => [
    place < expected.length ? place : null,
    place < given.length ? place : null,
  ]);
}

/** Runs of the same letter, such as 3A and 2A, differ less than runs of different letters. */
function difference(expected = "", given = ""): number {
  return expected === given ? 0 : expected.at(-1) === given.at(-1) ? CHANGE / 2 : CHANGE;
}

/** The first index at which two different texts differ. */
export function firstDifference(one: string, other: string): number {
  let index = 0;
  while (index < one.length && one[index] === other[index]) index++;
  return index;
}
