import "./stats.css";
import { rounded } from "@parlor/core/compute/decimal";
import type { ColumnName } from "@parlor/core/compute/stats/reader";
import type { StatsNarration, StatsView } from "@parlor/core/programs/stats";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Entry } from "../../calculator/entry.tsx";
import { Select, Tick } from "../../calculator/settings.tsx";
import { useDraft } from "../../calculator/use-draft.ts";
import { useJob } from "../../calculator/use-job.ts";
import type { BoardProps } from "../../dialogue/board.ts";
import { Notice } from "../../ui/notice.tsx";
import { Details } from "./details.tsx";
import { BinTable, Histogram } from "./histogram.tsx";
import { analyse, HEADER_NAME, MARK_NAMES, type Report, type Settings } from "./job.ts";

const STYLES = [
  { value: undefined, label: "Automatic" },
  { value: "point", label: MARK_NAMES.point },
  { value: "comma", label: MARK_NAMES.comma },
] as const;

const AUTOMATIC: Settings = { column: undefined, mark: undefined, header: false };

const startWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export function Board({ game }: BoardProps<StatsView, StatsNarration>): VNode {
  const told = useMemo(
    () => game.events.flatMap((event) => (event.type === "added" ? [event.value] : [])),
    [game.turn],
  );
  const [text, setText] = useDraft("stats", told.join(" "));
  const [file, setFile] = useState<File>();
  const [settings, setSettings] = useState(AUTOMATIC);

  const { result, progress } = useJob(analyse, startWorker, file ?? text, settings);
  const outcome = result?.ok ? result.value.report : result;
  const report = outcome?.ok ? outcome.value : undefined;

  // The menu stays while a large file is read again, so that the focus is not lost from it.
  const columns = useRef<ColumnName[]>([]);
  if (progress === undefined) columns.current = result?.ok ? result.value.columns : [];

  function open(next: File | undefined): void {
    columns.current = [];
    setSettings(AUTOMATIC);
    setFile(next);
  }

  return (
    <div class="calculator stack">
      <section class="baize stack" aria-label="Board">
        <Entry
          label="Your numbers"
          placeholder="Type or paste a list, or cells from a spreadsheet"
          text={text}
          onText={setText}
          file={file}
          onFile={open}
          isFirst={game.turn === 0}
          error={outcome?.ok === false ? outcome.error.message : undefined}
          progress={progress}
        >
          {(columns.current.length > 1 || settings.column !== undefined) && (
            <Select
              label="Column"
              choices={columnChoices(columns.current, settings.column)}
              value={settings.column}
              onChange={(column) => setSettings({ ...settings, column })}
            />
          )}
          <Select
            label="Number style"
            choices={STYLES}
            value={settings.mark}
            onChange={(mark) => setSettings({ ...settings, mark })}
          />
          <Tick
            label={HEADER_NAME}
            checked={settings.header}
            onChange={(header) => setSettings({ ...settings, header })}
          />
        </Entry>
        <div role="status">
          {report ? (
            <Headlines {...report} />
          ) : (
            <p class="hint">Every figure is worked out exactly, from the digits that you give.</p>
          )}
        </div>
        {report && <Histogram {...report} />}
        {report && report.notes.length > 0 && <Notice tone="info">{report.notes.join("\n")}</Notice>}
        {report && <BinTable {...report} />}
      </section>
      {report && <Details {...report} />}
    </div>
  );
}

function Headlines({ summary }: Report): VNode {
  return (
    <dl class="headlines">
      <div>
        <dt class="eyebrow">Mean</dt>
        <dd class="headline">{rounded(summary.mean)}</dd>
      </div>
      <div>
        <dt class="eyebrow">Population standard deviation</dt>
        <dd class="headline">{rounded(summary.standardDeviation)}</dd>
      </div>
    </dl>
  );
}

/** The chosen column stays on offer even if the text has changed under it. */
function columnChoices(
  columns: ColumnName[],
  chosen: number | undefined,
): { value: number | undefined; label: string }[] {
  const isGone = chosen !== undefined && !columns.some(({ number }) => number === chosen);
  return [
    { value: undefined, label: "Automatic" },
    ...[...columns, ...(isGone ? [{ number: chosen, name: "" }] : [])].map(({ number, name }) => ({
      value: number,
      label: name === "" ? `Column ${number}` : `${number}: ${name}`,
    })),
  ];
}
