// The menus and fields that choose which cells are read, and how.

import type { Preview } from "@parlor/core/compute/stats/reader";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { AUTOMATIC, Select, TextSetting } from "../../calculator/settings.tsx";
import type { EntryState } from "../../calculator/use-entry.ts";
import { Checkbox } from "../../ui/checkbox.tsx";
import type { Reading, Shown } from "./analysis.ts";
import { columnName, columnSetting, type Settings, withPart } from "./settings.ts";

const STYLES = [
  AUTOMATIC,
  { value: "point", label: "1,250.5" },
  { value: "comma", label: "1.250,5" },
] as const;
const SEPARATORS = [
  AUTOMATIC,
  { value: "comma", label: "Comma" },
  { value: "semicolon", label: "Semicolon" },
  { value: "tab", label: "Tab" },
  { value: "space", label: "Spaces" },
  { value: "pipe", label: "Bar |" },
];
const HEADERS = [AUTOMATIC, { value: true, label: "Has a header" }, { value: false, label: "No header" }];
const CHECKBOXES = [
  { name: "skipText", label: "Skip text" },
  { name: "join", label: "All one list" },
  { name: "asIs", label: "Count ambiguous rows" },
] as const;

interface ChoicesProps {
  reading: Reading;
  entry: EntryState<Settings>;
  onShow: (shown: Shown) => void;
}

/** Chooses which of several files is shown, and which sheet of a workbook is read. */
export function FileChoices({ reading: { file, sheets }, entry, onShow }: ChoicesProps): VNode | null {
  const { files, settings, change } = entry;
  if (files.length < 2 && sheets.length < 2) return null;

  function chooseSheet(sheet: string | undefined): void {
    onShow({ file });
    change(withPart(settings, file, { sheet, lines: undefined }));
  }

  return (
    <div class="settings">
      {files.length > 1 && (
        <Select
          label="Show file"
          choices={files.map(({ name }, index) => ({ value: index, label: `${index + 1}: ${name}` }))}
          value={file}
          onChange={(chosen) => onShow({ file: chosen })}
        />
      )}
      {sheets.length > 1 && (
        <Select
          label="Sheet"
          choices={[AUTOMATIC, ...sheets.map((name) => ({ value: name, label: name }))]}
          value={settings.parts?.[file]?.sheet}
          onChange={chooseSheet}
        />
      )}
    </div>
  );
}

export function TableChoices(props: ChoicesProps & { preview: Preview; shown: Shown }): VNode {
  const { preview, reading, shown, onShow } = props;
  const { settings, change } = props.entry;
  const { file } = reading;
  const { column, columns, lines, rows } = preview;
  const offered = new Set([...columns.map(({ number }) => number), column ?? []].flat());
  const labelOf = (number: number): string =>
    columnName(preview, number) ? `${number}: ${columnName(preview, number)}` : `Column ${number}`;

  return (
    <div class="settings range">
      {(settings.column || rows.some(({ cells }) => cells.length > 1)) && (
        <Select
          label="Column"
          choices={[AUTOMATIC, ...[...offered].map((number) => ({ value: number, label: labelOf(number) }))]}
          value={settings.column ? column : undefined}
          onChange={(number) => change({ column: number ? columnSetting(preview, number) : undefined })}
        />
      )}
      <TextSetting
        label="Lines"
        placeholder={lines ? `${lines.from}-${lines.to}` : "2-3,5-6"}
        text={settings.parts?.[file]?.lines ?? ""}
        onText={(text) => {
          onShow({ ...shown, file });
          change(withPart(settings, file, { lines: text }));
        }}
      />
      <TextSetting
        label="Show line"
        inputMode="numeric"
        placeholder={String(reading.line ?? "")}
        text={String(shown.line ?? "")}
        onText={(text) => onShow({ file, line: Number(text.replace(/\D/g, "").slice(0, 12)) || undefined })}
      />
    </div>
  );
}

/** The settings that few tables need. They open when one is in use, so that a choice can be seen and undone. */
export function ReadingOptions({ entry }: { entry: EntryState<Settings> }): VNode {
  const { settings, change } = entry;
  const { mark, delimiter, header, missing = "" } = settings;
  const isInUse = Boolean(
    mark || delimiter || missing || header !== undefined || CHECKBOXES.some(({ name }) => settings[name]),
  );

  const [isOpen, setOpen] = useState(isInUse);
  useEffect(() => {
    if (isInUse) setOpen(true);
  }, [isInUse]);

  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>How to read it</summary>
      <div class="settings">
        <Select label="Number style" choices={STYLES} value={mark} onChange={(mark) => change({ mark })} />
        <Select
          label="Separator"
          choices={SEPARATORS}
          value={delimiter}
          onChange={(delimiter) => change({ delimiter })}
        />
        <Select label="Header" choices={HEADERS} value={header} onChange={(header) => change({ header })} />
        <TextSetting
          label="Missing values"
          placeholder="Such as -999"
          text={missing}
          onText={(missing) => change({ missing })}
        />
      </div>
      <div class="settings">
        {CHECKBOXES.map(({ name, label }) => (
          <Checkbox
            key={name}
            label={label}
            checked={settings[name]}
            onChange={(isOn) => change({ [name]: isOn })}
          />
        ))}
      </div>
    </details>
  );
}
