import { finalWeight, type Growth, groupedWeight, growthTable } from "@parlor/core/compute/crud";
import { readable } from "@parlor/core/compute/decimal";
import { counted, grouped } from "@parlor/core/text";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Scroller } from "../../calculator/scroller.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { StepChart } from "./step-chart.tsx";

/** The weight on the day asked, and its chart. */
export function Weight({ growth }: { growth: Growth }): VNode {
  const pounds = useMemo(() => finalWeight(growth), [growth]);
  const isExact = readable(pounds) === pounds;
  const shown = groupedWeight(pounds);

  return (
    <>
      <div role="status" class="crud-result">
        <p class="eyebrow">After {counted(growth.days, "day")} it weighs </p>
        <p class="headline">
          {!isExact && "about "}
          <span class="crud-weight" style={{ "--characters": shown.length }}>
            {shown}
          </span>{" "}
          {pounds === "1" ? "pound" : "pounds"}
        </p>
      </div>
      {!isExact && (
        <div class="row">
          <CopyButton text={pounds} label={`Copy all ${counted(pounds.replace(".", "").length, "digit")}`} />
        </div>
      )}
      <StepChart growth={growth} />
    </>
  );
}

export function Doublings({ growth }: { growth: Growth }): VNode {
  const { rows, isWhole } = useMemo(() => growthTable(growth), [growth]);

  return (
    <div class="card stack tight">
      <h2>Every doubling</h2>
      <Scroller label="Every doubling">
        <table class="figures crud-table">
          <thead>
            <tr>
              <th scope="col">Day</th>
              <th scope="col">Pounds</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ day, pounds }) => (
              <tr key={day}>
                <th scope="row">{grouped(day)}</th>
                <td>{groupedWeight(pounds)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {!isWhole && <p class="hint">The table stops at its limit of {grouped(rows.length)} rows.</p>}
    </div>
  );
}
