import "./table-view.css";
import type { Preview } from "@parlor/core/compute/stats/reader";
import { grouped } from "@parlor/core/text";
import { Fragment, type VNode } from "preact";
import { Scroller } from "../../calculator/scroller.tsx";
import { Select, TextSetting } from "../../calculator/settings.tsx";
import type { EntryState } from "../../calculator/use-entry.ts";
import { LABELS, type Settings } from "./settings.ts";

interface TableViewProps {
  preview: Preview;
  entry: EntryState<Settings>;
  faultyLine: number | undefined;
}

/** The table as it was read, with the counted cells marked. A tap chooses a column, or moves an end of the data. */
export function TableView({ preview, entry: { settings, change }, faultyLine }: TableViewProps): VNode {
  const { headerLine, column, lines } = preview;
  const names = preview.rows.find(({ line }) => line === headerLine)?.cells ?? [];
  const rows = preview.rows.filter(({ line }) => line !== headerLine);
  const width = Math.max(1, ...preview.rows.map(({ cells }) => cells.length));
  const numbers = Array.from({ length: width }, (_, index) => index + 1);

  /** A name follows its column from one file or text to the next, where a number might not. */
  function choose(number: number | undefined): void {
    const name = preview.columns.find((offered) => offered.number === number)?.name ?? "";
    const isItsOwn =
      /\D/.test(name) && names.filter((other) => other.toLowerCase() === name.toLowerCase()).length === 1;
    change({ column: isItsOwn ? name : number?.toString() });
  }

  function moveNearerEnd(line: number): void {
    const from = settings.from ?? lines?.from ?? rows[0]?.line ?? 1;
    const to = settings.to ?? lines?.to ?? rows.at(-1)?.line ?? from;
    change(line - from < to - line ? { from: line } : { to: line });
  }

  const offered = [...new Set([...preview.columns.map(({ number }) => number), column ?? []].flat())];
  const nameOf = (number: number): string =>
    names[number - 1] || preview.columns.find((other) => other.number === number)?.name || "";

  return (
    <div class="stack tight">
      <Scroller label="Your table">
        <table class="sheet">
          <thead>
            <tr>
              <th scope="col">Line</th>
              {numbers.map((number) => (
                <th key={number} scope="col">
                  <button type="button" aria-pressed={number === column} onClick={() => choose(number)}>
                    {nameOf(number) || `Column ${number}`}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ line, cells, isCounted, isAfterGap }) => (
              <Fragment key={line}>
                {isAfterGap && <Gap width={width} />}
                <tr class={line === faultyLine ? "faulty" : isCounted ? "counted" : undefined}>
                  <th scope="row">
                    {/* The two fields below do this for a keyboard, without a stop at every row. */}
                    <button
                      type="button"
                      tabIndex={-1}
                      aria-label={`Line ${line}`}
                      onClick={() => moveNearerEnd(line)}
                    >
                      {grouped(line)}
                    </button>
                  </th>
                  {numbers.map((number) => (
                    // biome-ignore lint/a11y/useKeyWithClickEvents: the column's heading does this for a keyboard
                    <td key={number} onClick={() => choose(number)}>
                      {isCounted && number === column ? <mark>{cells[number - 1]}</mark> : cells[number - 1]}
                    </td>
                  ))}
                </tr>
              </Fragment>
            ))}
            {lines && lines.to > (rows.at(-1)?.line ?? 0) && <Gap width={width} />}
          </tbody>
        </table>
      </Scroller>
      <p class="hint">
        Marked cells are counted. Tap {width > 1 && "a column to choose it, or "}a line's number to start or
        end there.
      </p>
      <div class="settings range">
        {(width > 1 || settings.column) && (
          <Select
            label={LABELS.column}
            choices={[
              { value: undefined, label: "Automatic" },
              ...offered.map((number) => ({
                value: number,
                label: nameOf(number) ? `${number}: ${nameOf(number)}` : `Column ${number}`,
              })),
            ]}
            value={settings.column ? column : undefined}
            onChange={choose}
          />
        )}
        {(["from", "to"] as const).map((end) => (
          <TextSetting
            key={end}
            label={LABELS[end]}
            inputMode="numeric"
            placeholder={lines ? String(lines[end]) : ""}
            text={String(settings[end] ?? "")}
            onText={(text) => change({ [end]: Number(text.replace(/\D/g, "").slice(0, 12)) || undefined })}
          />
        ))}
      </div>
    </div>
  );
}

function Gap({ width }: { width: number }): VNode {
  return (
    <tr>
      <td colSpan={width + 1}>⋮ more rows</td>
    </tr>
  );
}
