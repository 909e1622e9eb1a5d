import type { Preview } from "@parlor/core/compute/stats/reader";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Entry } from "../../calculator/entry.tsx";
import { useCalculation } from "../../calculator/use-calculation.ts";
import { useEntry } from "../../calculator/use-entry.ts";
import { Notice } from "../../ui/notice.tsx";
import { analyse } from "./analysis.ts";
import { ReadingOptions } from "./reading-options.tsx";
import { Results } from "./results.tsx";
import { inherit, type Settings } from "./settings.ts";
import { TableView } from "./table-view.tsx";

const startWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** A list or a table, typed, pasted or opened, with its figures as it changes. */
export function AllAtOnce(): VNode {
  const entry = useEntry<Settings>("stats", inherit);
  const { result, progress } = useCalculation(analyse, startWorker, entry.input, entry.settings);
  const outcome = result?.ok ? result.value.analysis : result;
  const analysis = outcome?.ok ? outcome.value : undefined;
  const failure = outcome?.ok === false ? outcome.error : undefined;

  useEffect(() => {
    if (failure?.code === "unknown_column" || failure?.code === "mixed_decimal_marks") entry.dropInherited();
  }, [failure]);

  // The table stays while the same input is read again, or a setting is half typed, so that the focus stays too.
  const shown = useRef<{ input: unknown; preview: Preview | undefined }>(undefined);
  if (result?.ok && failure?.code !== "invalid_options")
    shown.current = { input: entry.input, ...result.value };
  const preview = result || shown.current?.input === entry.input ? shown.current?.preview : undefined;
  const remarks = analysis?.notes.filter(({ about }) => !about).map(({ text }) => text) ?? [];

  return (
    <>
      <section class="baize stack" aria-label="Board">
        <Entry
          label="Your numbers"
          placeholder="Type or paste a list, or cells from a spreadsheet"
          entry={entry}
          error={failure?.message}
          progress={progress}
        />
        {preview && <TableView preview={preview} entry={entry} faultyLine={failure?.line} />}
        {remarks.length > 0 && <Notice tone="info">{remarks.join("\n")}</Notice>}
        <ReadingOptions
          entry={entry}
          isNeeded={Boolean(failure) || remarks.length < (analysis?.notes.length ?? 0)}
        />
      </section>
      {analysis ? (
        <Results analysis={analysis} />
      ) : (
        <p class="hint">Every figure is worked out exactly, from the digits that you give.</p>
      )}
    </>
  );
}
