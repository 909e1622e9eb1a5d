import { figures } from "@parlor/core/compute/stats";
import { grouped } from "@parlor/core/text";
import type { VNode } from "preact";
import { Scroller } from "../../calculator/scroller.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import type { Report } from "./job.ts";

/** The sorted list, and every figure. */
export function Details({ summary, smallest }: Report): VNode {
  const rows = figures(summary);

  return (
    <div class="card stack tight">
      <h2>Sorted</h2>
      <Scroller label="Sorted values">{smallest.join(", ")}</Scroller>
      {smallest.length < summary.count && (
        <p class="hint">
          These are the smallest {grouped(smallest.length)} of {grouped(summary.count)}.
        </p>
      )}
      <table class="figures" aria-label="Summary">
        <tbody>
          {rows.map(({ label, value }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{value}</td>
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
    </div>
  );
}
