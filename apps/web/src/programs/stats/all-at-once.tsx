import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Entry } from "../../calculator/entry.tsx";
import { useCalculation } from "../../calculator/use-calculation.ts";
import { useEntry } from "../../calculator/use-entry.ts";
import { Notice } from "../../ui/notice.tsx";
import { analyse, type Reading, type Shown } from "./analysis.ts";
import { Results } from "./results.tsx";
import { inherit, type Settings, settingsFor } from "./settings.ts";
import { FileChoices, ReadingOptions, TableChoices } from "./table-choices.tsx";
import { TableView } from "./table-view.tsx";

const startWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** A list or a table, typed, pasted or opened, with its figures as it changes. */
export function AllAtOnce(): VNode {
  const entry = useEntry<Settings>("stats", inherit);
  const [shown, setShown] = useState<Shown>({});
  const { result, progress } = useCalculation(analyse, startWorker, entry.input, {
    ...entry.settings,
    shown,
  });
  const outcome = result?.ok ? result.value.analysis : result;
  const analysis = outcome?.ok ? outcome.value : undefined;
  const failure = outcome?.ok === false ? outcome.error : undefined;

  useEffect(() => setShown({}), [entry.input]);
  useEffect(() => {
    if (failure?.code === "unknown_column" || failure?.code === "mixed_decimal_marks") entry.dropInherited();
  }, [failure]);

  // An edit may move the rows, so the chosen lines would no longer be the ones that were meant.
  const [wereLinesCleared, setLinesCleared] = useState(false);
  const hasLines = Boolean(entry.settings.parts?.[0]?.lines || entry.settings.asIs);
  function setText(text: string): void {
    if (hasLines) entry.change({ parts: undefined, asIs: false });
    setLinesCleared((hasLines || wereLinesCleared) && text !== "");
    entry.setText(text);
  }

  // Keep the last table while the same input is read again, so that the field being typed in keeps the focus.
  const last = useRef<{ input: unknown; reading: Reading }>(undefined);
  if (result?.ok && failure?.code !== "invalid_options") {
    last.current = { input: entry.input, reading: result.value.reading };
  }
  const reading = result || last.current?.input === entry.input ? last.current?.reading : undefined;
  const preview = reading?.preview;
  const remarks = analysis?.notes ?? [];

  return (
    <>
      <section class="board stack" aria-label="Board">
        <Entry
          label="Your numbers"
          placeholder="Type or paste a list, or cells from a spreadsheet"
          entry={{ ...entry, setText }}
          failure={failure}
          onChoose={(options) =>
            entry.change(settingsFor(options, entry.settings, result?.ok ? result.value.lastFile : 0))
          }
          progress={progress}
        />
        {wereLinesCleared && !hasLines && entry.files.length === 0 && (
          <Notice tone="warning">The text changed, so your choice of lines was cleared.</Notice>
        )}
        {reading && <FileChoices reading={reading} entry={entry} onShow={setShown} />}
        {preview && (
          <div class="stack tight">
            <TableView preview={preview} reading={reading} entry={entry} />
            <TableChoices preview={preview} reading={reading} entry={entry} shown={shown} onShow={setShown} />
          </div>
        )}
        {remarks.length > 0 && <Notice tone="info">{remarks.join("\n")}</Notice>}
        <ReadingOptions entry={entry} />
      </section>
      {analysis ? (
        <Results analysis={analysis} />
      ) : (
        <p class="hint">Every figure is worked out exactly, from the digits that you give.</p>
      )}
    </>
  );
}
