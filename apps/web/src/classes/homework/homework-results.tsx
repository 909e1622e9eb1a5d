import { classFileName, studentName } from "@parlor/core/classroom";
import { answerRows, answersHeader, resultsCsv } from "@parlor/core/classroom/csv";
import { writeArchive } from "@parlor/core/classroom/homework";
import { ok } from "@parlor/core/engine";
import { fileStem } from "@parlor/core/text";
import type { ComponentChildren, VNode } from "preact";
import { useLocation } from "preact-iso";
import { address } from "../../shell/addresses.ts";
import { usePublicLink } from "../../shell/server-programs.ts";
import { useLoaded } from "../../shell/use-loaded.ts";
import { Button } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { Results } from "../results.tsx";
import type { Answer, ResultsSource } from "../results-source.ts";
import { markStored } from "./marking.ts";
import { changeHomework, deleteHomework, type HomeworkRecord, renameHandIns } from "./stored-homework.ts";

interface HomeworkResultsProps {
  record: HomeworkRecord;
  /** Called once the stored record has changed. */
  onChange(): void;
  /** The form that takes more hand-ins. */
  box: ComponentChildren;
}

/** A homework's hand-ins, on the screen that shows a class's results. */
export function HomeworkResults({ record, onChange, box }: HomeworkResultsProps): VNode {
  const { route } = useLocation();
  const link = usePublicLink(address(""));
  const marked = useLoaded(() => markStored(record), record);
  if (!marked) return <p role="status">Marking…</p>;

  const { id: code, homework } = record;
  const { title, length, each } = homework;
  const results = { ...marked.results, title, length, each };
  const answersOf = (id: string): Answer[] =>
    marked.handIns.find((handIn) => handIn.id === id)?.answers ?? [];

  const source: ResultsSource = {
    kind: "homework",
    results,
    link,
    answers: async (id, after) => ok({ answers: answersOf(id).slice(after), more: false }),
    async renameStudent(id, typed) {
      const name = studentName(typed);
      if (!name.ok) return name;
      await renameHandIns(record, [id], name.value);
      return ok(onChange());
    },
    async removeStudent(id) {
      await changeHomework(homework, ({ handIns, removed }) => ({
        handIns: handIns.filter((each) => each.id !== id),
        removed: [...removed, id],
      }));
      return ok(onChange());
    },
  };

  function save(table: "results" | "answers"): void {
    const rows = (): string[] =>
      results.students.map(({ id, label }) => answerRows(title ?? code, label, answersOf(id)));
    download(
      classFileName({ title, code: code.slice(0, 6) }, table),
      table === "results" ? resultsCsv(results) : answersHeader() + rows().join(""),
    );
  }

  function saveHandIns(): void {
    download(`${fileStem(title ?? "", "homework")}-hand-ins.txt`, writeArchive(record.handIns, link));
  }

  async function remove(): Promise<void> {
    if (!confirm("Delete this homework and its results from this browser? The hand-ins can be marked again."))
      return;
    await deleteHomework(code);
    onChange();
    route(address("homework"), true);
  }

  const controls = (
    <>
      <div class="row spread">
        <p class="hint">
          The calculator can solve these questions, so a mark shows that the work was done. It is no exam.
        </p>
        <div class="row">
          <Button icon="download" label="Scores as CSV" onClick={() => save("results")} />
          <Button icon="download" label="Answers as CSV" onClick={() => save("answers")} />
          <Button icon="download" label="All hand-ins" onClick={saveHandIns} />
        </div>
      </div>
      {box}
    </>
  );
  const settings = (
    <div class="row">
      <Button variant="danger" label="Delete this homework" onClick={remove} />
    </div>
  );
  return <Results source={source} controls={controls} settings={settings} />;
}
