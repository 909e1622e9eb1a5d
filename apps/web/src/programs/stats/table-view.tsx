import "./table-view.css";
import { type Preview, toggleLine } from "@parlor/core/compute/stats/reader";
import { grouped } from "@parlor/core/text";
import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { EntryState } from "../../calculator/use-entry.ts";
import { ScrollBox } from "../../ui/scroll-box.tsx";
import type { Reading } from "./analysis.ts";
import { columnName, columnSetting, type Settings, withPart } from "./settings.ts";

interface TableViewProps {
  preview: Preview;
  reading: Reading;
  entry: EntryState<Settings>;
}

/** The table as it was read, with the counted cells marked. A tap chooses a column, or leaves out a row. */
export function TableView({ preview, reading, entry: { settings, change } }: TableViewProps): VNode {
  const { headerLine, column, labelColumn, lines } = preview;
  const rows = preview.rows.filter(({ line }) => line !== headerLine);
  const width = Math.max(1, ...preview.rows.map(({ cells }) => cells.length));
  const numbers = Array.from({ length: width }, (_, index) => index + 1);
  const lastLine = rows.at(-1)?.line ?? 1;
  const currentLine =
    reading.line && (rows.find(({ line }) => line >= (reading.line ?? 0))?.line ?? lastLine);

  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => scrollToRow(table.current as HTMLElement), [currentLine, reading.file]);
  useLayoutEffect(() => scrollToColumn(table.current as HTMLElement), [column, reading.file]);

  const choose = (number: number): void => change({ column: columnSetting(preview, number) });
  const classOf = (number: number): string | undefined => (number === labelColumn ? "labels" : undefined);

  function toggle(line: number): void {
    const given = settings.parts?.[reading.file]?.lines;
    change(withPart(settings, reading.file, { lines: toggleLine(preview, given, line) }));
  }

  return (
    <>
      <ScrollBox label="Your table">
        <table ref={table} class="sheet" style={{ "--digits": grouped(lastLine).length }}>
          <thead>
            <tr>
              <th scope="col">Line</th>
              {numbers.map((number) => (
                <th key={number} scope="col" class={classOf(number)}>
                  <button type="button" aria-pressed={number === column} onClick={() => choose(number)}>
                    {columnName(preview, number) || `Column ${number}`}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ line, cells, isCounted, isAfterGap }) => (
              <Fragment key={line}>
                {isAfterGap && <Gap width={width} />}
                <tr
                  class={line === reading.faultyLine ? "faulty" : isCounted ? "counted" : undefined}
                  aria-current={line === currentLine || undefined}
                >
                  <th scope="row">
                    {/* The fields below the table do this for a keyboard, without a stop at every row. */}
                    <button
                      type="button"
                      tabIndex={-1}
                      aria-label={`Line ${line}`}
                      onClick={() => toggle(line)}
                    >
                      {grouped(line)}
                    </button>
                  </th>
                  {numbers.map((number) => (
                    // biome-ignore lint/a11y/useKeyWithClickEvents: the column's heading does this for a keyboard
                    <td key={number} class={classOf(number)} onClick={() => choose(number)}>
                      {isCounted && number === column ? <mark>{cells[number - 1]}</mark> : cells[number - 1]}
                    </td>
                  ))}
                </tr>
              </Fragment>
            ))}
            {lines && lines.to > lastLine && <Gap width={width} />}
          </tbody>
        </table>
      </ScrollBox>
      <p class="hint">
        Marked cells are counted. Tap {width > 1 && "a column to choose it, or "}a line's number to leave it
        out or put it back.
      </p>
    </>
  );
}

function Gap({ width }: { width: number }): VNode {
  return (
    <tr>
      <td colSpan={width + 1}>⋮ more rows</td>
    </tr>
  );
}

// These two scroll the table's own box. `scrollIntoView` would also move the page while someone is typing.
function scrollToRow(table: HTMLElement): void {
  const box = table.parentElement as HTMLElement;
  const row = table.querySelector<HTMLElement>("[aria-current]");
  if (row) box.scrollTop = row.offsetTop - box.clientHeight / 2;
}

function scrollToColumn(table: HTMLElement): void {
  const box = table.parentElement as HTMLElement;
  const heading = table.querySelector<HTMLElement>("th:has([aria-pressed=true])");
  if (heading) box.scrollLeft = heading.offsetLeft + heading.offsetWidth - box.clientWidth;
}
