// Decides which rows are summaries. There are three signs: the label, the formula, and a value that follows from
// the rows above. Two signs make a summary, and one strong sign makes the row ambiguous.
import { toDecimal } from "../../../decimal/index.ts";
import type { Quantity } from "../values/cell.ts";
import { NAME_PAIRS, type Statistic, SUMMARY_WORDS } from "../words.ts";
import type { Entry } from "./entry.ts";
import { type FiguresAbove, isRounding } from "./figures-above.ts";
import { filterOrKeepAll } from "./shape.ts";

export type Verdict = "data" | "summary" | "ambiguous";

/** Whether a row's value follows from the values above it, if the rows in `data` are among those. */
type Follows = (entry: Entry, data: Entry[], statistics?: readonly Statistic[]) => boolean;

const ALL_STATISTICS = Object.keys(SUMMARY_WORDS) as Statistic[];

/** At most this many rows with weak labels can begin a block of summaries. */
export const MAX_WEAK_ROWS = 8;
/** A value alone is a sign only in this many last rows. */
export const MAX_FOOTER_ROWS = 4;

/** Classifies consecutive rows that each have a summary's label or formula. `isLast` says that no data follow them. */
export function classifyRun(run: Entry[], above: FiguresAbove, isLast: boolean): Map<Entry, Verdict> {
  const follows: Follows = (
    { summary, quantity },
    data,
    statistics = summary?.statistics ?? ALL_STATISTICS,
  ) =>
    summary?.kind === "unchecked" ||
    (quantity !== undefined &&
      above.match(
        quantity,
        statistics,
        data.flatMap((entry) => entry.quantity ?? []),
        isLast,
      ));

  const strong = run.filter(isStrong);
  const firstStrong = strong[0] ? run.indexOf(strong[0]) : run.length;
  const weak = run.slice(0, firstStrong).filter(({ quantity }) => quantity);
  const { start, verdict } = strong[0]
    ? splitAbove(strong, weak, follows)
    : splitAlone(weak, follows, isLast, above);

  const data = weak.slice(0, start);
  const verdicts = new Map(
    weak.slice(start).map((entry) => [entry, follows(entry, data) ? verdict : "ambiguous"]),
  );
  for (const [index, entry] of run.entries()) {
    if (index < firstStrong) continue;

    const { summary, quantity, isAggregate, isIdentified } = entry;
    const isFollowing = follows(entry, data);
    if (isStrong(entry)) {
      const signs = [summary, isAggregate, isFollowing].filter(Boolean).length;
      const isSure = isAggregate || !isIdentified || isTotal(entry, data, follows);
      verdicts.set(entry, !quantity || (signs > 1 && isSure) ? "summary" : "ambiguous");
    } else if (isFollowing) {
      // Below a subtotal, "Max" may be the first pupil of the next class.
      const isInBlock = isLast || summary?.kind !== "name" || hasPair(run) || run.slice(index).some(isStrong);
      verdicts.set(entry, isInBlock ? "summary" : "ambiguous");
    } else if (quantity && isLast) verdicts.set(entry, "ambiguous");
  }
  return verdicts;
}

function isStrong({ summary, isAggregate }: Entry): boolean {
  return isAggregate || summary?.kind === "clear";
}

/** A total, unlike a mean, hardly ever follows by chance. */
function isTotal(entry: Entry, data: Entry[], follows: Follows): boolean {
  return Boolean(entry.summary?.statistics.includes("sum")) && follows(entry, data, ["sum"]);
}

function hasPair(entries: Entry[]): boolean {
  const labels = entries.map(({ summary }) => summary?.words);
  return NAME_PAIRS.some((pair) => pair.every((word) => labels.includes(word)));
}

/** The weak rows before `start` are data, and the rest get the verdict. */
interface Split {
  start: number;
  verdict: Verdict;
}

/** Every index at which the summaries could start. The last means that all the rows are data. */
function possibleStarts({ length }: Entry[]): number[] {
  const first = Math.max(length - MAX_WEAK_ROWS, 0);
  return Array.from({ length: length - first + 1 }, (_, offset) => first + offset);
}

function allFollow(weak: Entry[], start: number, follows: Follows): boolean {
  return weak.slice(start).every((entry) => follows(entry, weak.slice(0, start)));
}

/** The summaries below show whether a pupil called Low was counted: their values follow either with her or without. */
function splitAbove(strong: Entry[], weak: Entry[], follows: Follows): Split {
  if (weak.length === 0) return { start: 0, verdict: "data" };

  const starts = possibleStarts(weak);
  const scores = starts.map((start) => strong.filter((entry) => follows(entry, weak.slice(0, start))).length);
  const best = starts.filter((_, index) => scores[index] === Math.max(...scores));
  const [start = 0, another] = filterOrKeepAll(best, (each) => allFollow(weak, each, follows));
  const isClear =
    another === undefined || hasPair(weak.slice(start)) || weak[start]?.summary?.kind !== "name";
  return { start, verdict: isClear ? "summary" : "ambiguous" };
}

/** With no strong sign near, a weak label counts only at the end of the table, in a pair, or with a true total. */
function splitAlone(weak: Entry[], follows: Follows, isLast: boolean, above: FiguresAbove): Split {
  const isName = ({ summary }: Entry): boolean => summary?.kind === "name";
  for (const start of possibleStarts(weak).slice(0, -1)) {
    const [data, rest] = [weak.slice(0, start), weak.slice(start)];
    const first = rest[0] as Entry;
    const kind = first.summary?.kind;
    const isCredible =
      hasPair(rest) || (isLast ? !rest.every(isName) : kind === "phrase" || isTotal(first, data, follows));
    if (!isCredible || !allFollow(weak, start, follows)) continue;

    const isSure = isTotal(first, data, follows) || (isLast && kind !== "unchecked" && !first.isIdentified);
    return { start, verdict: isSure && kind !== "unchecked" ? "summary" : "ambiguous" };
  }

  // At the end, a summary may be out of date. A stale total is still larger than any value, unlike "Total Recall".
  const mayBeStale = ({ summary, quantity, isIdentified }: Entry): boolean =>
    !isIdentified &&
    (summary?.kind === "phrase" ? above.isExceededBy(quantity as Quantity) : summary?.kind !== "name");
  const isDoubtful = isLast && (weak.some(mayBeStale) || hasPair(weak.slice(-2)));
  return { start: isDoubtful ? 0 : weak.length, verdict: "ambiguous" };
}

/**
 * Counts the last rows that may be summaries by their values alone. `latest` are the last rows that were counted,
 * and `doubles` are the values of a group or of the whole table, which end with theirs.
 */
export function countFooterRows(latest: Entry[], doubles: Float64Array, isList: boolean): number {
  const maxRows = Math.min(isList ? 1 : MAX_FOOTER_ROWS, latest.length, doubles.length - (isList ? 5 : 3));
  if (maxRows < 1) return 0;

  // Values may cancel, so the rounding error depends on their sizes and not on their sum.
  let [sum, size] = sumsOf(doubles.subarray(0, -maxRows));
  const isEqual = (left: number, right: number): boolean =>
    Math.abs(left - right) <= (size + Math.abs(right)) * 1e-13;
  for (let rows = maxRows; rows > 0; sum += doubles.at(-rows--) as number) {
    const entry = latest.at(-rows) as Entry;
    const quantity = entry.quantity as Quantity;
    const value = doubles.at(-rows) as number;
    const above = doubles.subarray(0, -rows);
    const mean = sum / above.length;

    // A rounded mean is a sign only if it has more decimal places than the other rows.
    const isUnlike = latest.slice(0, -rows).every((other) => places(other) < places(entry));
    const hasTotalBelow = doubles.subarray(-rows).some((below) => isEqual(below, sum));
    const isMean =
      isRounding(quantity, mean) && (isUnlike || hasTotalBelow || (rows === 1 && isEqual(value, mean)));
    const isSign = (isEqual(value, sum) && (rows === 1 || value !== 0)) || (isMean && !isList);
    if (isSign && above.some((other) => other !== above[0] || (value !== 0 && value !== other))) return rows;
  }
  return 0;
}

/** The sum of the values, and of their magnitudes. */
function sumsOf(doubles: Float64Array): [number, number] {
  let sum = 0;
  let size = 0;
  for (let index = 0; index < doubles.length; index++) {
    sum += doubles[index] as number;
    size += Math.abs(doubles[index] as number);
  }
  return [sum, size];
}

function places({ quantity }: Entry): number {
  return -toDecimal(quantity?.point ?? quantity?.comma ?? "0").exponent;
}
