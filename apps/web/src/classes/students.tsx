import "./students.css";
import { WINNING_SCORE } from "@parlor/core/programs/quiz";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Name } from "../ui/marked-text.tsx";
import { Segmented } from "../ui/segmented.tsx";
import type { ResultsPartProps, ResultsSource } from "./results-source.ts";
import { StudentButton } from "./student-button.tsx";
import { StudentDialog } from "./student-dialog.tsx";

type Student = ResultsSource["results"]["students"][number];

const ROWS_AT_ONCE = 40;
const ALPHABET = new Intl.Collator(undefined, { numeric: true });

type Order = "Name" | "Score" | "Joined";

const ORDERS: Record<Order, (first: Student, second: Student, total: number | null) => number> = {
  Name: (first, second) => ALPHABET.compare(first.label, second.label),
  Score: (first, second, total) => (total ? second.right - first.right : second.score - first.score),
  Joined: () => 0,
};

const ORDER_OPTIONS = (["Name", "Score", "Joined"] as const).map((label) => ({ label, value: label }));

export function Students({ source, onOpen }: ResultsPartProps): VNode {
  const { students, questions, total } = source.results;
  const [order, setOrder] = useState<Order>("Name");
  const [editedId, setEdited] = useState<string>();
  const edited = students.find(({ id }) => id === editedId);
  // Drawing 500 rows at once would freeze the page, so they are added a few at a time.
  const [drawn, setDrawn] = useState(ROWS_AT_ONCE);
  useEffect(() => {
    if (drawn < students.length) setDrawn(drawn + ROWS_AT_ONCE);
  }, [drawn, students.length]);
  const heading = useRef<HTMLHeadingElement>(null);

  return (
    <section class="stack tight">
      <div class="students-heading row spread">
        <h2 ref={heading} tabIndex={-1}>
          By student
        </h2>
        {students.length > 1 && (
          <Segmented legend="Order by" options={ORDER_OPTIONS} value={order} onChange={setOrder} />
        )}
      </div>
      <div class="card students-frame" style={{ "--questions": questions.length }}>
        {students.length === 0 ? (
          <p>
            {source.kind === "class"
              ? "Nobody has joined yet. The Projector view shows them how."
              : "There are no hand-ins yet."}
          </p>
        ) : (
          <table class="students">
            <caption class="hint">
              A name opens that student's answers. Each kind of question shows right answers out of attempts.
            </caption>
            <thead class="hint">
              <tr>
                {[
                  "Student",
                  total ? "Right" : "Score",
                  "Attempts",
                  ...questions.map(({ label }) => label),
                  "Latest",
                  "Progress",
                ].map((name) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ))}
                <td />
              </tr>
            </thead>
            <tbody>
              {students
                .toSorted((first, second) => ORDERS[order](first, second, total))
                .slice(0, drawn)
                .map((student) => (
                  <Row
                    key={student.id}
                    student={student}
                    source={source}
                    onOpen={onOpen}
                    onEdit={setEdited}
                  />
                ))}
            </tbody>
          </table>
        )}
      </div>
      {edited && (
        <StudentDialog
          student={edited}
          source={source}
          onClose={() => setEdited(undefined)}
          onRemoved={() => heading.current?.focus()}
        />
      )}
    </section>
  );
}

interface RowProps extends ResultsPartProps {
  student: Student;
  onEdit(id: string): void;
}

function Row({ student, source, onOpen, onEdit }: RowProps): VNode {
  const { questions, total } = source.results;
  const { label, score, right, attempts, winning, complete, finished, sameGameAs } = student;

  return (
    <tr>
      <th scope="row">
        <StudentButton label={label} onClick={() => onOpen(student.id)} />
        {sameGameAs && (
          <p class="same-game">
            Same game as <Name>{sameGameAs.join(", ")}</Name>
          </p>
        )}
      </th>
      <td class="student-score" data-heading={total ? "Right" : "Score"}>
        {total ? `${right} of ${total}` : score}
      </td>
      <td class="student-attempts" data-heading="Attempts">
        {attempts}
      </td>
      {questions.map(({ type, label: heading }) => {
        const totals = student.questions[type];
        return (
          <td key={type} class="student-totals" data-heading={heading}>
            {totals?.attempts ? `${totals.right} of ${totals.attempts}` : "–"}
          </td>
        );
      })}
      <td class="student-latest" data-heading="Latest">
        <LatestAnswers latest={student.latest} />
      </td>
      <td class="student-progress">
        {winning && <span class="chip winning">{WINNING_SCORE}+ points</span>}{" "}
        {complete ? (
          <span class="chip winning">Complete</span>
        ) : (
          <span class="hint">{!finished ? "Playing" : total ? "Incomplete" : "Finished"}</span>
        )}
      </td>
      <td class="student-edit">
        <Button
          variant="quiet"
          label="Edit"
          aria-label={`Edit ${label}`}
          onClick={() => onEdit(student.id)}
        />
      </td>
    </tr>
  );
}

/** A tick or a cross for each of a student's last answers, oldest first. */
function LatestAnswers({ latest }: { latest: boolean[] }): VNode | string {
  if (latest.length === 0) return "–";

  const inWords = latest.map((isRight) => (isRight ? "right" : "wrong"));
  return (
    <span class="latest-answers" role="img" aria-label={inWords.join(", ")}>
      {latest.map((isRight, place) => (
        <span class={inWords[place]}>
          <Icon name={isRight ? "check" : "cross"} />
        </span>
      ))}
    </span>
  );
}
