import "./classes.css";
import {
  DIAGNOSES,
  type Homework,
  offeredBy,
  QUESTION_TYPES,
  QUESTIONS,
  QUIZ_LIMITS,
  USUAL_TYPES,
  wordingOf,
} from "@parlor/core/programs/quiz";
import { BIOLOGY_TYPES } from "@parlor/core/programs/quiz/entry";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { storeDraft, useStoredText } from "../storage/use-stored-text.ts";
import { Button } from "../ui/button.tsx";
import { Checkbox } from "../ui/checkbox.tsx";
import { Field } from "../ui/field.tsx";

export type QuizSettings = Omit<Homework, "id" | "seed">;

const SETS = { "Biology questions": offeredBy(BIOLOGY_TYPES), "Classic four": USUAL_TYPES };

interface QuizFormProps {
  titleLabel: string;
  /** The first values of the fields, from the page's query. */
  given: Partial<Record<keyof QuizSettings, string>>;
  onSubmit(settings: QuizSettings): void;
  /** The submit button, and any problem. */
  children: ComponentChildren;
}

/** The settings of a class or a homework. */
export function QuizForm({ titleLabel, given, onSubmit, children }: QuizFormProps): VNode {
  const draftName = `${titleLabel}:${given.title ?? ""}`;
  const [title, setTitle] = useStoredText(draftName, given.title);
  const [length, setLength] = useState(given.length ?? "8");
  const [each, setEach] = useState(given.each ?? "");
  const mistake = DIAGNOSES.find((diagnosis) => diagnosis === given.mistake);
  const [questions, setQuestions] = useState(offeredBy(given.questions?.split(",") ?? BIOLOGY_TYPES));

  function submit(event: Event): void {
    event.preventDefault();
    storeDraft(draftName, given.title ?? "");
    onSubmit({
      title: title.trim() || null,
      length: Number(length),
      questions,
      each: Number(each) || undefined,
      mistake,
    });
  }

  return (
    <form class="card stack" onSubmit={submit}>
      <Field
        label={
          <>
            {titleLabel} <span class="hint">(optional)</span>
          </>
        }
        value={title}
        onText={setTitle}
      />
      <Field
        label="Bases in each strand"
        hint="From 6 to 8 fit on one line of a phone."
        class="field class-length"
        min={1}
        max={QUIZ_LIMITS.bases}
        required
        value={length}
        onText={setLength}
      />
      <fieldset class="stack tight">
        <legend class="label">Questions on the menu</legend>
        <div class="question-sets row">
          {Object.entries(SETS).map(([name, set]) => (
            <Button
              key={name}
              label={name}
              aria-pressed={set.join() === questions.join()}
              onClick={() => setQuestions(set)}
            />
          ))}
        </div>
        <div class="class-questions">
          {QUESTION_TYPES.map((type) => (
            <Checkbox
              key={type}
              label={QUESTIONS[type].label}
              checked={questions.includes(type)}
              required={questions.length === 0 && type === QUESTION_TYPES[0]}
              onChange={(checked) =>
                setQuestions(
                  checked ? offeredBy([...questions, type]) : questions.filter((other) => other !== type),
                )
              }
            />
          ))}
        </div>
      </fieldset>
      <Field
        label="How many of each question"
        hint="Leave it blank for students to play to ten points, and stop when they like."
        class="field class-length"
        min={1}
        max={QUIZ_LIMITS.each}
        value={each}
        onText={setEach}
      />
      {mistake && questions[0] && (
        <p>
          It is aimed at anyone who {wordingOf({ question: questions[0], diagnosis: mistake }).description}.
        </p>
      )}
      {children}
    </form>
  );
}
