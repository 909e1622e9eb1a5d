import type { ClassResults } from "@parlor/client";
import { counted } from "@parlor/core/text";
import type { VNode } from "preact";

type QuestionResult = ClassResults["questions"][number];

const PERCENT = new Intl.NumberFormat("en", { style: "percent" });

/** Each kind of question's accuracy and mistakes. The bars only draw what the words beside them say. */
export function Questions({ results: { questions, students } }: { results: ClassResults }): VNode {
  return (
    <section class="stack tight">
      <h2>By question</h2>
      <ul class="question-results">
        {questions.map((question) => (
          <Question key={question.type} question={question} classSize={students.length} />
        ))}
      </ul>
    </section>
  );
}

function Question({ question, classSize }: { question: QuestionResult; classSize: number }): VNode {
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
          {diagnoses.map(({ diagnosis, text, students }) => (
            <li key={diagnosis}>
              {text}
              <Bar share={students / classSize} />
            </li>
          ))}
        </ul>
      )}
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
