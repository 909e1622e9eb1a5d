import "../../calculator/calculator.css";
import "./crud.css";
import {
  type Doubling,
  finalWeight,
  growthTable,
  parseGrowth,
  parsePounds,
  weightInBrief,
} from "@parlor/core/compute/crud";
import { readable } from "@parlor/core/compute/decimal";
import type { CrudView } from "@parlor/core/programs/crud";
import { ok } from "@parlor/core/result";
import { counted, grouped } from "@parlor/core/text";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Scroller } from "../../calculator/scroller.tsx";
import { useDraft } from "../../calculator/use-draft.ts";
import type { BoardProps } from "../../dialogue/board.ts";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { StepChart } from "./step-chart.tsx";

const EXAMPLE = { pounds: "10", days: 24 };

export function Board({ game }: BoardProps<CrudView>): VNode {
  const [pounds, setPounds] = useDraft("pounds", game.view.start ?? EXAMPLE.pounds);
  const [days, setDays] = useDraft("days", String(game.view.days ?? EXAMPLE.days));

  const result = useMemo(() => {
    if (pounds.trim() === "" || days.trim() === "") return undefined;

    const growth = parseGrowth(pounds, days);
    if (!growth.ok) return growth;
    return ok({ days: growth.value.days, weight: finalWeight(growth.value), ...growthTable(growth.value) });
  }, [pounds, days]);
  const grown = result?.ok ? result.value : undefined;
  const fault = result?.ok === false && (parsePounds(pounds.trim()).ok ? "days" : "pounds");

  return (
    <div class="calculator stack">
      <section class="baize stack" aria-label="Board">
        <div class="settings">
          <Amount
            label="Starting pounds"
            mode="decimal"
            text={pounds}
            onText={setPounds}
            isBad={fault === "pounds"}
            isFirst={game.turn === 0}
          />
          <Amount label="Days" mode="numeric" text={days} onText={setDays} isBad={fault === "days"} />
        </div>
        {result?.ok === false && (
          <Notice tone="error" id="entry-error">
            {result.error.message}
          </Notice>
        )}
        <div role="status">
          <p class={grown ? "eyebrow" : "hint"}>
            {grown
              ? `After ${counted(grown.days, "day")} it weighs `
              : "Green crud doubles on every fifth day."}
          </p>
          {grown && <p class="headline">{weightInBrief(grown.weight)}</p>}
        </div>
        {grown && readable(grown.weight) !== grown.weight && (
          <div class="row">
            <CopyButton text={grown.weight} label="Copy every digit" />
          </div>
        )}
        {grown && <StepChart rows={grown.rows} />}
        {grown?.isWhole === false && (
          <p class="hint">
            The chart and the table stop at their limit of {grouped(grown.rows.length)} rows.
          </p>
        )}
      </section>
      {grown && <Doublings rows={grown.rows} />}
    </div>
  );
}

interface AmountProps {
  label: string;
  mode: "decimal" | "numeric";
  text: string;
  onText: (text: string) => void;
  isBad: boolean;
  isFirst?: boolean;
}

function Amount({ label, mode, text, onText, isBad, isFirst }: AmountProps): VNode {
  return (
    <label class="setting">
      <span class="eyebrow">{label}</span>
      <input
        class="field"
        value={text}
        inputMode={mode}
        autocomplete="off"
        aria-invalid={isBad}
        aria-describedby={isBad ? "entry-error" : undefined}
        data-next-focus={isFirst || undefined}
        onInput={(event) => onText(event.currentTarget.value)}
      />
    </label>
  );
}

function Doublings({ rows }: { rows: Doubling[] }): VNode {
  return (
    <div class="card stack tight">
      <h2>Every doubling</h2>
      <Scroller label="Every doubling">
        <table class="figures">
          <thead>
            <tr>
              <th scope="col">From day</th>
              <th scope="col">Pounds</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ day, pounds }) => (
              <tr key={day}>
                <th scope="row">{grouped(day)}</th>
                <td>{readable(pounds)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </div>
  );
}
