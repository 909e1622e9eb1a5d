import { classFileName, classResults, studentName } from "@parlor/core/classroom";
import { answerRows, answersHeader, resultsCsv } from "@parlor/core/classroom/csv";
import { ok, type Result } from "@parlor/core/engine";
import type { ComponentChildren, VNode } from "preact";
import { useLocation } from "preact-iso";
import { address } from "../../shell/addresses.ts";
import { usePublicLink } from "../../shell/server-programs.ts";
import { useLoaded } from "../../shell/use-loaded.ts";
import { download } from "../../ui/download.ts";
import { Icon } from "../../ui/icon.tsx";
import { Results } from "../results.tsx";
import type { Answer, ResultsSource } from "../results-source.ts";
import { markStored } from "./marking.ts";
import { changeHomework, deleteHomework, type HomeworkRecord } from "./stored-homework.ts";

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
  const handIns = useLoaded(() => markStored(record), record)?.handIns;
  if (!handIns) return <p role="status">Marking…</p>;

  const { id: code, homework } = record;
  const { title, length, questions: offered } = homework;
  const results = { ...classResults(handIns, offered), title, length, offered };
  const answersOf = (id: string): Answer[] => handIns.find((handIn) => handIn.id === id)?.answers ?? [];

  async function change(edit: (stored: HomeworkRecord) => Partial<HomeworkRecord>): Promise<Result<unknown>> {
    await changeHomework(homework, edit);
    return ok(onChange());
  }

  const source: ResultsSource = {
    kind: "homework",
    results,
    link,
    answers: async (id, after) => ok({ answers: answersOf(id).slice(after), more: false }),
    async renameStudent(id, typed) {
      const name = studentName(typed);
      if (!name.ok) return name;
      return change((stored) => ({
        handIns: stored.handIns.map((each) =>
          each.id === id ? { ...each, renamed: name.value, label: null } : each,
        ),
      }));
    },
    removeStudent: (id) =>
      change((stored) => ({
        handIns: stored.handIns.filter((each) => each.id !== id),
        removed: [...stored.removed, id],
      })),
  };

  function save(table: "results" | "answers"): void {
    const rows = (): string[] =>
      results.students.map(({ id, label }) => answerRows(title ?? code, label, answersOf(id)));
    download(
      classFileName({ title, code: code.slice(0, 6) }, table),
      table === "results" ? resultsCsv(results) : answersHeader() + rows().join(""),
    );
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
          Students can try again before handing in, so let this guide teaching, and not give marks.
        </p>
        <div class="row">
          <button type="button" class="button" onClick={() => save("results")}>
            <Icon name="download" /> Scores as CSV
          </button>
          <button type="button" class="button" onClick={() => save("answers")}>
            <Icon name="download" /> Answers as CSV
          </button>
        </div>
      </div>
      {box}
    </>
  );
  const settings = (
    <div class="row">
      <button type="button" class="button danger" onClick={remove}>
        Delete this homework
      </button>
    </div>
  );
  return <Results source={source} controls={controls} settings={settings} />;
}
