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
import { Checkbox } from "../ui/checkbox.tsx";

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
  const [title, setTitle] = useState(given.title ?? "");
  const [length, setLength] = useState(given.length ?? "8");
  const [each, setEach] = useState(given.each ?? "");
  const mistake = DIAGNOSES.find((diagnosis) => diagnosis === given.mistake);
  const [questions, setQuestions] = useState(offeredBy(given.questions?.split(",") ?? BIOLOGY_TYPES));

  function submit(event: Event): void {
    event.preventDefault();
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
      <label class="stack tight">
        <span class="label">
          {titleLabel} <span class="hint">(optional)</span>
        </span>
        <input
          class="field"
          value={title}
          autocomplete="off"
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </label>
      <label class="stack tight">
        <span class="label">Bases in each strand</span>
        <input
          class="field class-length"
          type="number"
          min={1}
          max={QUIZ_LIMITS.bases}
          required
          value={length}
          onInput={(event) => setLength(event.currentTarget.value)}
        />
        <span class="hint">From 6 to 8 fit on one line of a phone.</span>
      </label>
      <fieldset class="stack tight">
        <legend class="label">Questions on the menu</legend>
        <div class="question-sets row">
          {Object.entries(SETS).map(([name, set]) => (
            <button
              key={name}
              type="button"
              class="button"
              aria-pressed={set.join() === questions.join()}
              onClick={() => setQuestions(set)}
            >
              {name}
            </button>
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
      <label class="stack tight">
        <span class="label">How many of each question</span>
        <input
          class="field class-length"
          type="number"
          min={1}
          max={QUIZ_LIMITS.each}
          value={each}
          onInput={(event) => setEach(event.currentTarget.value)}
        />
        <span class="hint">Leave it blank for students to play to ten points, and stop when they like.</span>
      </label>
      {mistake && questions[0] && (
        <p>
          It is aimed at anyone who {wordingOf({ question: questions[0], diagnosis: mistake }).description}.
        </p>
      )}
      {children}
    </form>
  );
}
