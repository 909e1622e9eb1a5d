import { rounded } from "@parlor/core/compute/decimal";
import { figures } from "@parlor/core/compute/stats";
import { grouped } from "@parlor/core/text";
import type { VNode } from "preact";
import { Figures } from "../../calculator/figures.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { ScrollBox } from "../../ui/scroll-box.tsx";
import type { Analysis } from "./analysis.ts";
import { HistogramChart } from "./histogram.tsx";

/** A figure with more characters than this is set smaller, to fit on a phone unbroken. */
const LONG_FIGURE = 18;

/** The figures, the histogram and the sorted list. */
export function Results({ analysis }: { analysis: Analysis }): VNode {
  const { summary, smallest, histogram } = analysis;
  const rows = figures(summary);

  return (
    <section class="card stack" aria-label="Results">
      <div role="status">
        <dl class="headlines row">
          <div>
            <dt class="eyebrow">Mean</dt>
            <dd class="headline">{rounded(summary.mean)}</dd>
          </div>
          <div>
            <dt class="eyebrow">Population standard deviation</dt>
            <dd class="headline">{rounded(summary.standardDeviation)}</dd>
          </div>
        </dl>
      </div>
      <table class="figures" aria-label="Summary">
        <tbody>
          {rows.map(({ key, label, value }) => (
            <tr key={key}>
              <th scope="row">{label}</th>
              <td class={value.length > LONG_FIGURE ? "figure long" : "figure"}>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        <CopyButton
          text={rows.map(({ label, value }) => `${label}\t${value}`).join("\n")}
          label="Copy the summary"
        />
      </div>
      <HistogramChart {...analysis} />
      <details>
        <summary>The histogram as a table</summary>
        <Figures
          headings={["Range", "Values"]}
          rows={histogram.bins.map(({ label, count }) => [label, grouped(count)])}
        />
      </details>
      <h2>Sorted</h2>
      <ScrollBox label="Sorted values">{smallest.join(", ")}</ScrollBox>
      {smallest.length < summary.count && (
        <p class="hint">
          These are the smallest {grouped(smallest.length)} of {grouped(summary.count)}.
        </p>
      )}
    </section>
  );
}
