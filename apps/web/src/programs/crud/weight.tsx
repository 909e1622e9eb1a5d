import {
  DOUBLING_DAYS,
  finalWeight,
  type Growth,
  groupedWeight,
  growthTable,
  roughWeight,
} from "@parlor/core/compute/crud";
import { readable } from "@parlor/core/compute/decimal";
import { counted, grouped } from "@parlor/core/text";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Axis } from "../../calculator/axis.tsx";
import { Figures } from "../../calculator/figures.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { ScrollBox } from "../../ui/scroll-box.tsx";

/** Past this many doublings, a plain scale shows a flat line and a spike. */
const MAX_ON_PLAIN_SCALE = 6;
/** Past this many, steps are too small to see, and a straight line joins the ends. */
const MAX_STEPS = 200;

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
    <div class="doublings card stack tight">
      <h2>Every doubling</h2>
      <ScrollBox label="Every doubling">
        <Figures
          headings={["Day", "Pounds"]}
          rows={rows.map(({ day, pounds }) => [grouped(day), groupedWeight(pounds)])}
        />
      </ScrollBox>
      {!isWhole && <p class="hint">The table stops at its limit of {grouped(rows.length)} rows.</p>}
    </div>
  );
}

/** The weight from day 0 to the day asked. No weight has to fit in a double: heights come from the doublings. */
function StepChart({ growth }: { growth: Growth }): VNode | null {
  const { start, days } = growth;
  const doublings = Math.floor(days / DOUBLING_DAYS);
  const isLogarithmic = doublings > MAX_ON_PLAIN_SCALE;
  const levels = useMemo(() => {
    const steps = new Set([
      0,
      isLogarithmic ? Math.round(doublings / 2) : Math.max(doublings - 1, 0),
      doublings,
    ]);
    return [...steps].map((step) => ({
      step,
      label: roughWeight(finalWeight({ start, days: step * DOUBLING_DAYS })),
    }));
  }, [growth]);
  if (days === 0 || start.units === 0n) return null;

  const x = (step: number): string => ((100 * step * DOUBLING_DAYS) / days).toFixed(2);
  const y = (step: number): number =>
    100 - 100 * (isLogarithmic ? step / doublings : 2 ** (step - doublings));
  const steps =
    doublings > MAX_STEPS
      ? "L100 0"
      : `${Array.from({ length: doublings }, (_, step) => `H${x(step + 1)}V${y(step + 1).toFixed(2)}`).join("")}H100`;

  const middle = Math.round(doublings / 2) * DOUBLING_DAYS;
  const ticks = [0, ...(doublings > 1 ? [middle] : []), days].map((day) => ({
    label: grouped(day),
    place: day / days,
  }));
  const label = `Chart from ${levels[0]?.label} pounds on day 0 to ${levels.at(-1)?.label} pounds on day ${grouped(days)}.`;

  return (
    <figure class="stack tight">
      <figcaption class="hint">
        {isLogarithmic ? "Pounds, on a logarithmic scale: every doubling rises equally" : "Pounds"}
      </figcaption>
      <div class="crud-plot">
        <svg class="chart" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
          <path class="crud-grid" d={levels.map(({ step }) => `M0 ${y(step)}H100`).join("")} />
          <path class="crud-mass" d={`M0 100V${y(0)}${steps}V100Z`} />
          <path class="crud-edge" d={`M0 ${y(0)}${steps}`} />
        </svg>
        {levels.map(({ step, label }) => (
          <span key={step} class="tick-label" style={{ bottom: `${100 - y(step)}%` }} aria-hidden="true">
            {label}
          </span>
        ))}
      </div>
      <Axis ticks={ticks} title="Day" />
    </figure>
  );
}
