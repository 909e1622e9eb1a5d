import { useRef, useState } from "preact/hooks";
import { useStoredText } from "../storage/use-stored-text.ts";

/** A calculator's input and settings. A setting is undefined until it is chosen. */
export interface EntryState<Settings> {
  text: string;
  setText(text: string): void;
  /** Open files replace the text. The text and its settings return when they are closed. */
  files: File[];
  setFiles(files: File[]): void;
  input: File[] | string;
  settings: Partial<Settings>;
  change(settings: Partial<Settings>): void;
  /** Call this when the settings do not fit the text. It drops all but `kept`, if they were chosen for another text. */
  dropInherited(kept?: Partial<Settings>): void;
}

interface OpenFiles<Settings> {
  files: File[];
  settings: Partial<Settings>;
  /** The text and its settings, which return when the files are closed. */
  replaced: { text: string; json: string };
}

/** Each calculator's files stay open while another mode or page is shown. */
const openFiles = new Map<string, OpenFiles<unknown> | undefined>();

/** When the text is replaced, `inherit` gives the settings to keep, knowing whether the first line is the same. */
export function useEntry<Settings>(
  name: string,
  inherit: (settings: Partial<Settings>, hasSameFirstLine: boolean) => Partial<Settings>,
  keptForFiles: (settings: Partial<Settings>) => Partial<Settings> = () => ({}),
): EntryState<Settings> {
  const [text, keepText] = useStoredText(name);
  const [json, keepJson] = useStoredText(`${name}:settings`, "{}");
  const [opened, showOpened] = useState(openFiles.get(name) as OpenFiles<Settings> | undefined);
  const areInherited = useRef(false);
  const ofText: Partial<Settings> = JSON.parse(json);

  function setOpened(next: OpenFiles<Settings> | undefined): void {
    openFiles.set(name, next);
    showOpened(next);
  }

  return {
    text,
    files: opened?.files ?? [],
    input: opened?.files ?? text,
    settings: opened?.settings ?? ofText,
    setText(next) {
      if (isReplaced(text, next)) {
        areInherited.current = true;
        keepJson(JSON.stringify(inherit(ofText, firstLine(text) === firstLine(next))));
      }
      keepText(next);
    },
    setFiles(files) {
      const replaced = opened?.replaced ?? { text, json };
      const areOpen = files.length > 0;
      setOpened(
        areOpen ? { files, settings: keptForFiles(opened?.settings ?? ofText), replaced } : undefined,
      );
      // Files do not survive a reload. The text is cleared too, so that its result is not mistaken for theirs.
      keepText(areOpen ? "" : replaced.text);
      keepJson(areOpen ? "{}" : replaced.json);
    },
    change(settings) {
      areInherited.current = false;
      if (opened) setOpened({ ...opened, settings: { ...opened.settings, ...settings } });
      else keepJson(JSON.stringify({ ...ofText, ...settings }));
    },
    dropInherited(kept = {}) {
      if (areInherited.current && !opened) keepJson(JSON.stringify(kept));
    },
  };
}

/** Whether an edit kept less than half of the text, as pasting over it does. */
function isReplaced(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  let end = 0;
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return 2 * (start + end) < before.length;
}

function firstLine(text: string): string | undefined {
  return text.trimStart().split("\n", 1)[0];
}
