import { readable, rounded, toDecimal } from "@parlor/core/compute/decimal";
import { type Bin, type Histogram, placeAlong } from "@parlor/core/compute/stats";
import { grouped } from "@parlor/core/text";
import type { VNode } from "preact";
import { Axis, type AxisTick } from "../../calculator/axis.tsx";
import type { Analysis } from "./analysis.ts";

/** The chart is 100 by 100. Above the tallest bar there is room to see the marks. */
const TALLEST_BAR = 92;
/** As many characters as fit along the axis on a phone. */
const AXIS_CHARACTERS = 36;

export function HistogramChart({ summary, histogram, markers }: Analysis): VNode {
  const { bins } = histogram;
  const tallest = Math.max(...bins.map(({ count }) => count));
  const width = 100 / bins.length;
  const x = (place: number): number => 100 * Math.min(Math.max(place, 0), 1);
  const [from, to] = [summary.min, summary.max].map(readable);
  const label = `Histogram from ${from} to ${to}, with the mean at ${rounded(summary.mean)}. Its counts follow as a table.`;

  return (
    <figure class="stack tight">
      <p class="hint" aria-hidden="true">
        How many (the tallest bar is {grouped(tallest)})
      </p>
      <svg class="chart" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
        <rect class="deviation" x={x(markers.low)} width={x(markers.high) - x(markers.low)} height={100} />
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
        {[markers.low, markers.high].map(
          (place) => place >= 0 && place <= 1 && <path class="limit" d={`M${x(place)} 0V100`} />,
        )}
        <path class="mean" d={`M${x(markers.mean)} 0V100`} />
      </svg>
      <Axis ticks={ticksOf(histogram)} title="Value" />
      <figcaption class="legend hint row">
        <span class="key-mean">Mean</span>
        <span class="key-deviation">One standard deviation each way</span>
      </figcaption>
    </figure>
  );
}

/** The bins' edges, or every second or fifth where all would not fit. A whole number's lies under its own bar. */
function ticksOf(histogram: Histogram): AxisTick[] {
  const { bins, isIntegral } = histogram;
  const edges = [...bins.map(({ from }) => from), ...(isIntegral ? [] : [(bins.at(-1) as Bin).to])];
  const ticks = edges.map((edge) => ({
    label: readable(edge),
    place: placeAlong(histogram, toDecimal(edge)),
  }));

  const room = AXIS_CHARACTERS / (Math.max(...ticks.map(({ label }) => label.length)) + 2);
  const step = [1, 2, 5, 10].find((every) => ticks.length / every <= room) ?? ticks.length;
  const offset = Math.max(edges.indexOf("0"), 0) % step;
  return ticks.filter((_, index) => index % step === offset);
}
