import "./results.css";
import { QUESTIONS, WINNING_SCORE } from "@parlor/core/programs/quiz";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { AnswerHistory } from "./answer-history.tsx";
import { Questions } from "./questions.tsx";
import type { ResultsPartProps, ResultsSource } from "./results-source.ts";
import { StudentList } from "./student-button.tsx";
import { Students } from "./students.tsx";

interface ResultsProps {
  source: ResultsSource;
  /** What goes under the overview, and at the very end. */
  controls: ComponentChildren;
  settings: ComponentChildren;
}

/** The teacher's own view: what to teach again, and how each student is doing. */
export function Results({ source, controls, settings }: ResultsProps): VNode {
  const [openedId, open] = useState<string>();
  const opened = source.results.students.find(({ id }) => id === openedId);

  return (
    <div class="results stack">
      <div class="stack">
        <Overview source={source} onOpen={open} />
        {controls}
      </div>
      <Questions source={source} onOpen={open} />
      <Students source={source} onOpen={open} />
      {settings}
      {opened && (
        <AnswerHistory key={opened.id} student={opened} source={source} onClose={() => open(undefined)} />
      )}
    </div>
  );
}

function Overview({ source: { kind, results }, onOpen }: ResultsPartProps): VNode {
  const { students, commonest, total } = results;
  const figures = {
    [kind === "class" ? "Joined" : "Handed in"]: students.length,
    ...(total
      ? { Complete: students.filter(({ complete }) => complete).length }
      : {
          [`Have ${WINNING_SCORE} points`]: students.filter(({ winning }) => winning).length,
          Finished: students.filter(({ finished }) => finished).length,
        }),
  };

  return (
    <section class="overview board" aria-label="Overview">
      <dl class="overview-figures">
        {Object.entries(figures).map(([name, count]) => (
          <div key={name}>
            <dt class="hint">{name}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      <div class="well">
        <h2 class="eyebrow">
          Commonest mistake
          {commonest && ` · ${commonest.questions.map((type) => QUESTIONS[type].label).join(", ")}`}
        </h2>
        {commonest ? (
          <details class="remedy">
            <summary class="prose">{commonest.text}</summary>
            <StudentList students={students} ids={commonest.studentIds} onOpen={onOpen} />
          </details>
        ) : (
          <p class="prose">None so far</p>
        )}
      </div>
    </section>
  );
}
