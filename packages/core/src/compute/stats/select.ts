/** Ranges this short are sorted outright. */
const SHORT_RANGE = 64;
/** Ordinary input needs far fewer rounds. Input that defeats the pivots is sorted instead. */
const MAX_ROUNDS = 64;

/** The value that sorting would put at `rank`, in linear time. The values are reordered. */
export function select(values: Float64Array, rank: number): number {
  let first = 0;
  let last = values.length - 1;
  for (let round = 0; round < MAX_ROUNDS && last - first > SHORT_RANGE; round++) {
    const split = partition(values, first, last);
    if (rank <= split) last = split;
    else first = split + 1;
  }

  values.subarray(first, last + 1).sort();
  return values[rank] as number;
}

/** Hoare's partition: nothing up to the index returned is larger than anything after it. */
function partition(values: Float64Array, first: number, last: number): number {
  const pivot = values[first + ((last - first) >>> 1)] as number;
  let left = first - 1;
  let right = last + 1;
  while (true) {
    do left++;
    while ((values[left] as number) < pivot);
    do right--;
    while ((values[right] as number) > pivot);
    if (left >= right) return right;

    const held = values[left] as number;
    values[left] = values[right] as number;
    values[right] = held;
  }
}

/** How many values are less than `bound`. */
export function countLess(values: Float64Array, bound: number): number {
  let count = 0;
  // Adding the comparison, rather than branching on it, is several times quicker on unsorted values.
  for (let index = 0; index < values.length; index++) count += +((values[index] as number) < bound);
  return count;
}

/** `countLess` for each of some ascending bounds, in one pass. It is quickest when they are evenly spaced. */
export function countLessEach(values: Float64Array, bounds: Float64Array): number[] {
  const { length } = bounds;
  const first = bounds[0] ?? 0;
  const perUnit = (length - 1) / ((bounds.at(-1) ?? 0) - first);
  const between = new Float64Array(length + 1);

  for (let index = 0; index < values.length; index++) {
    const value = values[index] as number;
    // Arithmetic estimates the bin, and comparisons correct any rounding error.
    let place = Math.max(Math.min(((value - first) * perUnit + 1) | 0, length), 0);
    while (place > 0 && value < (bounds[place - 1] as number)) place--;
    while (place < length && value >= (bounds[place] as number)) place++;
    between[place] = (between[place] as number) + 1;
  }

  let count = 0;
  return Array.from(bounds, (_, place) => {
    count += between[place] as number;
    return count;
  });
}
