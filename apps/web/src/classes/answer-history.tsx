import "./answer-history.css";
import type { ClassResults } from "@parlor/client";
import { QUESTIONS, totalsInWords, wordingOf } from "@parlor/core/programs/quiz";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LinedUp, Worked } from "../programs/quiz/lined-up.tsx";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Name } from "../ui/marked-text.tsx";
import { Notice } from "../ui/notice.tsx";
import { RequestButton, useRead } from "./request.tsx";
import type { Answer, ResultsSource } from "./results-source.ts";

const TIME = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

interface AnswerHistoryProps {
  student: ClassResults["students"][number];
  source: ResultsSource;
  onClose(): void;
}

/** One student's answers, oldest first. New ones are added as they are given. */
export function AnswerHistory({ student, source, onClose }: AnswerHistoryProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [{ answers, more }, setRead] = useState({ answers: [] as Answer[], more: false });
  const { run, isBusy, problem } = useRead("answers");
  const isBehind = answers.length < student.attempts;

  function readOn(): void {
    void run(
      () => source.answers(student.id, answers.length),
      (page) => setRead({ answers: [...answers, ...page.answers], more: page.more }),
    );
  }

  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => {
    if (isBehind && !more && !isBusy && !problem) readOn();
  }, [isBehind, isBusy, problem]);

  return (
    <dialog
      ref={dialog}
      class="student-dialog answer-history"
      aria-labelledby="history-title"
      onClose={onClose}
    >
      <div class="card stack">
        <div class="row spread">
          <div>
            <h2 id="history-title">
              <Name>{student.label}</Name>
            </h2>
            <p class="hint">{student.attempts > 0 ? totalsInWords(student) : "No answers yet"}</p>
          </div>
          <Button label="Close" onClick={() => dialog.current?.close()} />
        </div>
        {answers.length > 0 && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
          <ol class="stack tight" aria-label="Answers" tabIndex={0}>
            {answers.map((answer) => (
              <AnswerItem answer={answer} />
            ))}
          </ol>
        )}
        {problem && <Notice tone="error">{problem}</Notice>}
        {isBehind && (
          <RequestButton busy={isBusy && "Loading…"} onClick={readOn}>
            {problem ? "Try again" : "Show later answers"}
          </RequestButton>
        )}
      </div>
    </dialog>
  );
}

function AnswerItem({ answer }: { answer: Answer }): VNode {
  const { question, shown, given, diagnosis, at } = answer;

  return (
    <li class="well stack tight">
      <div class="row spread">
        <strong class={diagnosis ? "row wrong" : "row right"}>
          <Icon name={diagnosis ? "cross" : "check"} />
          {QUESTIONS[question].label}: {diagnosis ? wordingOf({ question, diagnosis }).description : "right"}
        </strong>
        {at && (
          <time class="hint" dateTime={at}>
            {TIME.format(new Date(at))}
          </time>
        )}
      </div>
      {diagnosis && !QUESTIONS[question].choices ? (
        <LinedUp attempt={answer} />
      ) : (
        <p class="right-answer" translate={false}>
          {shown} → {given}
        </p>
      )}
      {diagnosis && <Worked question={question} shown={shown} />}
    </li>
  );
}
