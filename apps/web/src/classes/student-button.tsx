import type { VNode } from "preact";
import { Name } from "../ui/marked-text.tsx";

/** A student's name, which opens their answers. */
export function StudentButton({ label, onClick }: { label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="student-button link-button" aria-haspopup="dialog" onClick={onClick}>
      <Name>{label}</Name>
    </button>
  );
}

interface StudentListProps {
  students: { id: string; label: string }[];
  /** Which of them to list. */
  ids: string[];
  onOpen(id: string): void;
}

export function StudentList({ students, ids, onOpen }: StudentListProps): VNode {
  return (
    <ul class="who">
      {students
        .filter(({ id }) => ids.includes(id))
        .map(({ id, label }) => (
          <li key={id}>
            <StudentButton label={label} onClick={() => onOpen(id)} />
          </li>
        ))}
    </ul>
  );
}
