import type { ClassResults } from "@parlor/client";
import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CopyButton } from "../ui/copy-button.tsx";
import { followUpAddress, practiceLink } from "./addresses.ts";
import type { ResultsPartProps } from "./results-source.ts";
import { StudentList } from "./student-button.tsx";

type QuestionResult = ClassResults["questions"][number];

interface MistakeProps extends ResultsPartProps {
  type: QuestionResult["type"];
  mistake: QuestionResult["diagnoses"][number];
}

const PERCENT = new Intl.NumberFormat("en", { style: "percent" });

/** Each kind of question's accuracy and mistakes. The bars repeat the words beside them. */
export function Questions({ source, onOpen }: ResultsPartProps): VNode {
  return (
    <section class="stack tight">
      <h2>By question</h2>
      <ul class="question-results">
        {source.results.questions.map((question) => (
          <Question key={question.type} question={question} source={source} onOpen={onOpen} />
        ))}
      </ul>
    </section>
  );
}

function Question({ question, ...part }: ResultsPartProps & { question: QuestionResult }): VNode {
  const { label, accuracy, right, attempts, diagnoses } = question;

  return (
    <li class="card stack">
      <div class="stack tight">
        <div class="row spread">
          <h3>{label}</h3>
          {accuracy !== null && <strong class="accuracy">{PERCENT.format(accuracy)}</strong>}
        </div>
        <Bar share={accuracy ?? 0} />
        <p class="hint">
          {accuracy === null ? "Not tried yet" : `${right} right in ${counted(attempts, "answer")}`}
        </p>
      </div>
      {diagnoses.length > 0 && (
        <ul class="mistakes stack tight">
          {diagnoses.map((mistake) => (
            <Mistake key={mistake.diagnosis} mistake={mistake} type={question.type} {...part} />
          ))}
        </ul>
      )}
    </li>
  );
}

/** A mistake, which expands to show who made it and links for practice. */
function Mistake({ mistake, type, source, onOpen }: MistakeProps): VNode {
  const { kind, results, link } = source;
  const [isOpen, setOpen] = useState(false);

  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          {mistake.text}
          <Bar share={mistake.students / results.students.length} />
        </summary>
        {isOpen && (
          <div class="remedy stack tight">
            <StudentList students={results.students} ids={mistake.studentIds} onOpen={onOpen} />
            <CopyButton
              text={practiceLink(type, mistake.diagnosis, results.length, link)}
              label="Copy a practice link"
            />
            <a class="button" href={followUpAddress(kind, results, type, mistake.diagnosis)}>
              Follow-up {kind}
            </a>
          </div>
        )}
      </details>
    </li>
  );
}

function Bar({ share }: { share: number }): VNode {
  return (
    <div class="share" aria-hidden="true">
      <div style={{ width: `${100 * share}%` }} />
    </div>
  );
}
