import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Select, TextSetting } from "../../calculator/settings.tsx";
import type { EntryState } from "../../calculator/use-entry.ts";
import { Checkbox } from "../../ui/checkbox.tsx";
import type { Settings } from "./settings.ts";

const AUTOMATIC = { value: undefined, label: "Automatic" };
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
