// Works out the figures that a summary could hold. Doubles are exact enough to recognise one.
import { toDecimal } from "../../../decimal/index.ts";
import { select } from "../../select.ts";
import type { Quantity } from "../values/cell.ts";
import type { Values } from "../values/values.ts";
import type { Statistic } from "../words.ts";

/** A median takes time for every value, so past this many it is worked out only at the end of the table. */
const MAX_MEDIAN_VALUES = 10_000;

/** Running totals of the values from one place in the table on. */
class Totals {
  count = 0;
  sum = 0;
  squares = 0;
  min = Number.POSITIVE_INFINITY;
  max = Number.NEGATIVE_INFINITY;
  /** How many values, and how many absentees, came before that place. */
  start = { values: 0, absentees: 0 };

  add(values: ArrayLike<number>): this {
    for (let index = 0; index < values.length; index++) {
      const value = values[index] as number;
      this.count++;
      this.sum += value;
      this.squares += value * value;
      this.min = Math.min(this.min, value);
      this.max = Math.max(this.max, value);
    }
    return this;
  }
}

/** The figures of the rows read so far: of all of them, and of the group since the last summary. */
export class FiguresAbove {
  private readonly all = new Totals();
  private group = new Totals();
  /** All the values again, with those of ambiguous rows, which the table's author may have counted. */
  private readonly withAmbiguous = new Totals();
  private readonly values: Values;

  constructor(values: Values) {
    this.values = values;
  }

  /** How many values came before this group. */
  get groupStart(): number {
    return this.group.start.values;
  }

  startGroup(): void {
    this.catchUp();
    this.group = new Totals();
    this.group.start = { values: this.values.count, absentees: this.absentees };
  }

  addAmbiguous(quantity: Quantity): void {
    this.withAmbiguous.add([this.values.toDouble(quantity)]);
  }

  /** Whether a number is one of these statistics of the values above, if the `unread` numbers are among them. */
  match(quantity: Quantity, statistics: readonly Statistic[], unread: Quantity[], isAtEnd: boolean): boolean {
    this.catchUp();
    const more = unread.map((each) => this.values.toDouble(each));
    return [this.group, this.all, this.withAmbiguous].some((above) => {
      const totals = Object.assign(new Totals(), above).add(more);
      const median = (): number[] =>
        above !== this.withAmbiguous && (isAtEnd || totals.count <= MAX_MEDIAN_VALUES)
          ? [this.median(above, more)]
          : [];
      const figures = figuresOf(totals, this.absentees - above.start.absentees);
      return (
        totals.count > 0 &&
        statistics.some((name) =>
          (name === "median" ? median() : figures[name]).some((figure) => isRounding(quantity, figure)),
        )
      );
    });
  }

  isExceededBy(quantity: Quantity): boolean {
    return this.values.toDouble(quantity) > this.values.greatest.value;
  }

  private get absentees(): number {
    return this.values.missing.count + this.values.texts.count;
  }

  private catchUp(): void {
    const added = this.values.doubles().subarray(this.all.count);
    for (const totals of [this.all, this.group, this.withAmbiguous]) totals.add(added);
  }

  private median({ start, count }: Totals, more: number[]): number {
    const copy = new Float64Array(count + more.length);
    copy.set(this.values.doubles().subarray(start.values));
    copy.set(more, count);
    return (select(copy, (copy.length - 1) >> 1) + select(copy, copy.length >> 1)) / 2;
  }
}

/** A gradebook may count its absentees as 0, and may give the population's variance or the sample's. */
function figuresOf(
  { count, sum, squares, min, max }: Totals,
  absentees: number,
): Record<Exclude<Statistic, "median">, number[]> {
  const variance = [count, count - 1].map((divisor) => Math.max(squares - sum ** 2 / count, 0) / divisor);
  return {
    sum: [sum],
    count: [count, count + absentees],
    mean: [sum / count, sum / (count + absentees)],
    min: [min],
    max: [max],
    range: [max - min],
    variance,
    deviation: variance.map(Math.sqrt),
    standardError: variance.map((figure) => Math.sqrt(figure / count)),
  };
}

/** Whether a figure, rounded to as many digits as a cell has, is the cell's number under either decimal mark. */
export function isRounding({ point, comma }: Quantity, figure: number): boolean {
  return [point, comma].some(
    (decimal) =>
      decimal !== undefined &&
      Number.isFinite(figure) &&
      Math.abs(Number(decimal) - figure) <= 10 ** toDecimal(decimal).exponent / 2 + Math.abs(figure) * 1e-10,
  );
}
