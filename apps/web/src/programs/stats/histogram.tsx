import { readable, rounded } from "@parlor/core/compute/decimal";
import { grouped } from "@parlor/core/text";
import type { VNode } from "preact";
import type { Report } from "./job.ts";

/** The chart is 100 by 100. Above the tallest bar there is room to see the marks. */
const TALLEST_BAR = 92;

export function Histogram({ summary, bins, marks }: Report): VNode {
  const tallest = Math.max(...bins.map(({ count }) => count));
  const width = 100 / bins.length;
  const x = (place: number): number => 100 * Math.min(Math.max(place, 0), 1);
  const [from, to] = [bins[0]?.from ?? "", bins.at(-1)?.to ?? ""].map(readable);
  const label = `Histogram from ${from} to ${to}, with the mean at ${rounded(summary.mean)}. Its counts follow as a table.`;

  return (
    <figure class="stack tight">
      <svg class="chart" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
        <rect class="deviation" x={x(marks.low)} width={x(marks.high) - x(marks.low)} height={100} />
        {bins.map(({ from, count }, index) => {
          // One value among millions still shows.
          const height = count === 0 ? 0 : Math.max((TALLEST_BAR * count) / tallest, 1.5);
          return (
            <rect
              key={from}
              class="bar"
              x={(index + 0.04) * width}
              y={100 - height}
              width={0.92 * width}
              height={height}
            />
          );
        })}
        {[marks.low, marks.high].map(
          (place) => place >= 0 && place <= 1 && <path class="limit" d={`M${x(place)} 0V100`} />,
        )}
        <path class="mean" d={`M${x(marks.mean)} 0V100`} />
      </svg>
      <div class="axis" aria-hidden="true">
        <span>{from}</span>
        <span>{to}</span>
      </div>
      <figcaption class="legend hint">
        <span class="key-mean">Mean</span>
        <span class="key-deviation">One standard deviation each way</span>
        <span>Tallest bar: {grouped(tallest)}</span>
      </figcaption>
    </figure>
  );
}

export function BinTable({ bins }: Report): VNode {
  return (
    <details>
      <summary>The histogram as a table</summary>
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">Range</th>
            <th scope="col">Values</th>
          </tr>
        </thead>
        <tbody>
          {bins.map(({ from, to, count }) => (
            <tr key={from}>
              <th scope="row">
                {readable(from)} to under {readable(to)}
              </th>
              <td>{grouped(count)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
