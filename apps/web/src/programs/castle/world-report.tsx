import { verdictOn } from "@parlor/core/programs/castle/authoring";
import type { VNode } from "preact";
import { Notice } from "../../ui/notice.tsx";
import type { CheckedWorld } from "./check-file.ts";

const CHANCE = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 4 });
const QUOTED_CHARACTERS = 120;

interface WorldReportProps {
  name: string;
  checked: CheckedWorld;
  onPlay(): void;
}

/** The checker's verdict, each problem with the line at fault, and the routes, folded away as spoilers. */
export function WorldReport({ name, checked, onPlay }: WorldReportProps): VNode {
  const { ok, problems, endings, isPlayable, text } = checked;
  const lines = text.split(/\r\n?|\n/);

  return (
    <>
      <Notice tone={ok ? "good" : "error"}>{verdictOn(name, checked)}</Notice>
      {isPlayable && (
        <button type="button" class={ok ? "button primary" : "button"} onClick={onPlay}>
          {ok ? "Play this castle" : "Play it anyway"}
        </button>
      )}
      {problems.length > 0 && (
        <ul class="stack tight" aria-label="Problems">
          {problems.map(({ severity, line, message }) => (
            <li class={`world-problem well ${severity}`}>
              <strong>
                {severity === "error" ? "Error" : "Warning"} on line {line}
              </strong>
              <code>{lines[line - 1]?.trim().slice(0, QUOTED_CHARACTERS)}</code>
              {message}
            </li>
          ))}
        </ul>
      )}
      {endings.length > 0 && (
        <details>
          <summary>The safest routes (spoilers)</summary>
          <ul class="stack tight">
            {endings.map(({ room, kind, chance, route }) => (
              <li key={room}>
                <strong>{room}</strong> ({kind}): {CHANCE.format(chance)} survive
                <p class="hint">{route.join(" → ")}</p>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
