// Decides which rows of a table's foot are summaries. The foot is the final run of rows with summary labels.
import { toDecimal } from "../../../decimal/index.ts";
import { select } from "../../select.ts";
import type { Quantity } from "../values/cell.ts";
import type { Statistic } from "../words.ts";
import type { SummaryLabel } from "./labels.ts";

export interface FootRow {
  summary: SummaryLabel;
  quantity: Quantity | undefined;
}

/** A doubted row is a total or an average that is skipped although its value does not follow from the data. */
export type Verdict = "counted" | "skipped" | "doubted";

/** For each statistic, the figures that a row with its label may hold. */
type Statistics = Record<Statistic, () => number[]>;

/** `above` are the values above the foot. `toDouble` reads a number with the column's decimal mark. */
export function judgeFoot(
  rows: FootRow[],
  above: Float64Array,
  toDouble: (quantity: Quantity) => number,
): Verdict[] {
  const names = rows.filter(({ summary, quantity }) => summary.kind === "givenName" && quantity);
  /** The statistics of the values above, with these rows counted among them. */
  const including = (pupils: FootRow[]): Statistics =>
    statisticsOf(
      above,
      pupils.map(({ quantity }) => toDouble(quantity as Quantity)),
    );

  const pair = (["max", "min"] as const).flatMap(
    (statistic) => names.findLast(({ summary }) => summary.statistics.includes(statistic)) ?? [],
  );
  const others = names.filter((row) => !pair.includes(row));
  const isPair = pair.length === 2 && pair.every((row) => follows(row, including(others)));

  const hasTotal = rows.some(({ summary }) => summary.kind === "totalOrAverage");
  const ofDataAbove = including([]);
  const counted: FootRow[] = [];

  function verdictOn(row: FootRow): Verdict {
    const { kind } = row.summary;
    if (kind === "givenName") return isPair && pair.includes(row) ? "skipped" : "counted";
    if (kind === "ambiguous" && !hasTotal) return "counted";
    // The table's author may or may not have included the foot's counted rows, so a summary can follow either way.
    if (follows(row, ofDataAbove) || (counted.length > 0 && follows(row, including(counted))))
      return "skipped";
    if (kind === "totalOrAverage") return row.quantity ? "doubted" : "skipped";
    return hasTotal && (kind === "unchecked" || !row.quantity) ? "skipped" : "counted";
  }

  return rows.map((row) => {
    const verdict = verdictOn(row);
    if (verdict === "counted" && row.quantity) counted.push(row);
    return verdict;
  });
}

function follows({ summary, quantity }: FootRow, statistics: Statistics): boolean {
  return summary.statistics.some((name) => statistics[name]().some((figure) => isRounding(quantity, figure)));
}

/** Whether a figure, rounded to as many digits as a cell has, is the cell's number under either decimal mark. */
export function isRounding(quantity: Quantity | undefined, figure: number): boolean {
  return [quantity?.point, quantity?.comma].some(
    (decimal) =>
      decimal !== undefined &&
      Math.abs(Number(decimal) - figure) <= 10 ** toDecimal(decimal).exponent / 2 + Math.abs(figure) * 1e-10,
  );
}

/** Works in doubles, which are exact enough to recognise a summary. */
function statisticsOf(above: Float64Array, more: number[]): Statistics {
  const count = above.length + more.length;
  const values = new Float64Array(count);
  values.set(above);
  values.set(more, above.length);

  const at = (rank: number): number => select(values, rank);
  const sum = values.reduce((total, value) => total + value, 0);
  const squares = values.reduce((total, value) => total + (value - sum / count) ** 2, 0);
  // A spreadsheet may give the population's variance or the sample's.
  const variance = [squares / count, squares / (count - 1)];
  return {
    sum: () => [sum],
    count: () => [count],
    mean: () => [sum / count],
    median: () => [(at((count - 1) >> 1) + at(count >> 1)) / 2],
    min: () => [at(0)],
    max: () => [at(count - 1)],
    range: () => [at(count - 1) - at(0)],
    variance: () => variance,
    deviation: () => variance.map(Math.sqrt),
    standardError: () => variance.map((figure) => Math.sqrt(figure / count)),
  };
}
