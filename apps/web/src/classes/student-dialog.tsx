import type { ClassResults } from "@parlor/client";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { Field } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";
import { RequestButton, useRequest } from "./request.tsx";
import type { ResultsSource } from "./results-source.ts";

interface StudentDialogProps {
  student: ClassResults["students"][number];
  source: ResultsSource;
  onClose(): void;
  /** Called so that the focus can move, since the button that opened the dialog is about to disappear. */
  onRemoved(): void;
}

/** Renames or removes one student. It is a dialog, so that live results do not move it. */
export function StudentDialog({ student, source, onClose, onRemoved }: StudentDialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [typed, setName] = useState<string>();
  const name = typed ?? student.name ?? "";
  const renaming = useRequest();
  const removal = useRequest();
  const problem = renaming.problem ?? removal.problem;
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function close(): void {
    dialog.current?.close();
  }

  function rename(event: Event): void {
    event.preventDefault();
    void renaming.run(() => source.renameStudent(student.id, name), close);
  }

  function remove(): void {
    if (!confirm(`Remove ${student.label} and their answers from the ${source.kind}? That cannot be undone.`))
      return;

    void removal.run(
      () => source.removeStudent(student.id),
      () => {
        close();
        onRemoved();
      },
    );
  }

  return (
    <dialog ref={dialog} class="student-dialog" aria-labelledby="student-dialog-title" onClose={onClose}>
      <form class="card stack" onSubmit={rename}>
        <h2 id="student-dialog-title" translate={false}>
          {student.label}
        </h2>
        <Field label="Name" required value={name} onText={setName} />
        {problem && <Notice tone="error">{problem}</Notice>}
        <div class="row spread">
          <div class="row">
            <RequestButton busy={renaming.isBusy && "Renaming…"} variant="primary">
              Rename
            </RequestButton>
            <Button label="Cancel" onClick={close} />
          </div>
          <RequestButton busy={removal.isBusy && "Removing…"} variant="danger" onClick={remove}>
            Remove
          </RequestButton>
        </div>
      </form>
    </dialog>
  );
}
