import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Checkbox, Select, TextSetting } from "../../calculator/settings.tsx";
import type { EntryState } from "../../calculator/use-entry.ts";
import { DELIMITER_NAMES, LABELS, MARK_NAMES, type Settings } from "./settings.ts";

const AUTOMATIC = { value: undefined, label: "Automatic" };
const STYLES = [
  AUTOMATIC,
  ...(["point", "comma"] as const).map((value) => ({ value, label: MARK_NAMES[value] })),
];
const SEPARATORS = [
  AUTOMATIC,
  ...Object.entries(DELIMITER_NAMES).map(([value, label]) => ({ value, label })),
];
const CHECKBOXES = ["header", "skipText", "join"] as const;

/** The settings that few tables need. They open when one is in use, or when a message may name one. */
export function ReadingOptions({
  entry,
  isNeeded,
}: {
  entry: EntryState<Settings>;
  isNeeded: boolean;
}): VNode {
  const { settings, change } = entry;
  const { mark, delimiter, missing = "" } = settings;
  const isInUse = Boolean(mark || delimiter || missing || CHECKBOXES.some((name) => settings[name]));

  const [isOpen, setOpen] = useState(isInUse);
  useEffect(() => {
    if (isNeeded) setOpen(true);
  }, [isNeeded]);

  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>How to read it</summary>
      <div class="settings">
        <Select label={LABELS.mark} choices={STYLES} value={mark} onChange={(mark) => change({ mark })} />
        <Select
          label={LABELS.delimiter}
          choices={SEPARATORS}
          value={delimiter}
          onChange={(delimiter) => change({ delimiter })}
        />
        <TextSetting
          label={LABELS.missing}
          placeholder="Such as -999"
          text={missing}
          onText={(missing) => change({ missing })}
        />
      </div>
      <div class="settings">
        {CHECKBOXES.map((name) => (
          <Checkbox
            key={name}
            label={LABELS[name]}
            checked={settings[name]}
            onChange={(isOn) => change({ [name]: isOn })}
          />
        ))}
      </div>
    </details>
  );
}
