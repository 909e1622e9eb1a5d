import { QUESTIONS } from "@parlor/core/programs/quiz";
import "./results.css";
import type { ClassResults } from "@parlor/client";
import { WINNING_SCORE } from "@parlor/core/programs/quiz";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { AnswerHistory } from "./answer-history.tsx";
import { ClassSettings } from "./class-settings.tsx";
import { Controls } from "./controls.tsx";
import { Questions } from "./questions.tsx";
import { Students } from "./students.tsx";
import type { LiveClass } from "./use-class.ts";

/** The teacher's own view: what to teach again, and how each student is doing. */
export function Results({ live }: { live: LiveClass }): VNode {
  const [openedId, open] = useState<string>();
  const opened = live.results.students.find(({ id }) => id === openedId);

  return (
    <div class="results">
      <div class="stack">
        <Overview results={live.results} />
        <Controls live={live} />
      </div>
      <Questions live={live} onOpen={open} />
      <Students live={live} onOpen={open} />
      <ClassSettings live={live} />
      {opened && (
        <AnswerHistory
          key={opened.id}
          student={opened}
          classroom={live.classroom}
          onClose={() => open(undefined)}
        />
      )}
    </div>
  );
}

function Overview({ results: { students, commonest } }: { results: ClassResults }): VNode {
  const figures = {
    Joined: students.length,
    [`Have ${WINNING_SCORE} points`]: students.filter(({ winning }) => winning).length,
    Finished: students.filter(({ finished }) => finished).length,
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
        <h2 class="eyebrow">Commonest mistake{commonest && ` · ${QUESTIONS[commonest.question].label}`}</h2>
        <p class="prose">{commonest?.text ?? "None so far"}</p>
      </div>
    </section>
  );
}
