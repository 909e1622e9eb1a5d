import { DOUBLING_DAYS, type Doubling, weightInBrief } from "@parlor/core/compute/crud";
import { grouped } from "@parlor/core/text";
import type { VNode } from "preact";

/** The weight against the days, on a plain scale. The last step is drawn to its end, to be seen at all. */
export function StepChart({ rows }: { rows: Doubling[] }): VNode {
  const [first, last] = [rows[0], rows.at(-1)] as [Doubling, Doubling];
  const width = 100 / rows.length;
  // Each step is half as high as the next, so no weight has to fit in a double.
  const y = (index: number): number =>
    last.pounds === "0" ? 100 : 100 - 100 * 2 ** (index + 1 - rows.length);
  const steps = rows
    .map((_, index) => `V${y(index).toFixed(2)}H${((index + 1) * width).toFixed(2)}`)
    .join("");

  const label = `Step chart from ${weightInBrief(first.pounds)} on day 0 to ${weightInBrief(last.pounds)} on day ${last.day}. The table has every step.`;
  return (
    <figure class="stack tight">
      <p class="axis top" aria-hidden="true">
        {weightInBrief(last.pounds)}
      </p>
      <svg class="chart" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
        <path class="crud-mass" d={`M0 100${steps}V100Z`} />
        <path class="crud-edge" d={`M0 ${y(0)}${steps}`} />
      </svg>
      <div class="axis" aria-hidden="true">
        <span>Day 0</span>
        <span>Day {grouped(last.day + DOUBLING_DAYS - 1)}</span>
      </div>
    </figure>
  );
}
