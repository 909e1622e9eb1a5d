import "../students.css";
import { studentName } from "@parlor/core/classroom";
import { gradebook, gradebookCell, gradebookCsv, gradebookHeading } from "@parlor/core/classroom/homework";
import type { VNode } from "preact";
import { useLoaded } from "../../shell/use-loaded.ts";
import { Button } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { StudentButton } from "../student-button.tsx";
import { markStored } from "./marking.ts";
import type { TitledRecord } from "./setting.tsx";
import { renameHandIns } from "./stored-homework.ts";

interface GradebookProps {
  homework: TitledRecord[];
  /** Changes whenever the records do. */
  version: unknown;
  onChange(): void;
}

/** One table of students by homework. */
export function Gradebook({ homework, version, onChange }: GradebookProps): VNode {
  const columns = useLoaded(
    () => Promise.all(homework.map(async (each) => ({ ...each, ...(await markStored(each.record)) }))),
    version,
  );
  if (!columns) return <p role="status">Marking…</p>;

  async function rename(name: string, cells: { id: string }[][]): Promise<void> {
    const typed = studentName(
      prompt("Rename this student in these homeworks. Rows with one name are joined.", name) ?? "",
    );
    if (!typed.ok) return;
    for (const [column, { record }] of homework.entries())
      await renameHandIns(record, cells[column]?.map(({ id }) => id) ?? [], typed.value);
    onChange();
  }

  return (
    <div class="card stack">
      <p class="hint">
        An empty cell means no hand-in. Press a name to rename it, which joins two rows that are one student.
      </p>
      <div class="gradebook">
        <table>
          <thead>
            <tr>
              <th scope="col">Student</th>
              {columns.map(({ title, results }) => (
                <th scope="col">{gradebookHeading(title, results)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {gradebook(columns.map(({ results }) => results)).map(({ name, cells }) => (
              <tr key={name}>
                <th scope="row">
                  <StudentButton label={name} onClick={() => rename(name, cells)} />
                </th>
                {columns.map(({ results }, column) => (
                  <td>{gradebookCell(cells[column] ?? [], results)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="row">
        <Button
          icon="download"
          label="Table as CSV"
          onClick={() => download("homework-marks.csv", gradebookCsv(columns))}
        />
      </div>
    </div>
  );
}
