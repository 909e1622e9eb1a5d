import { offeredBy, QUESTION_TYPES, QUESTIONS, QUIZ_LIMITS } from "@parlor/core/programs/quiz";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { NO_SERVER, server } from "../seats/remote/server.ts";
import { Notice } from "../ui/notice.tsx";
import { classAddress } from "./addresses.ts";
import { RequestButton } from "./request-button.tsx";
import { saveClass } from "./saved-classes.ts";
import { useRequest } from "./use-request.ts";

export function NewClass({
  given,
}: {
  given: Partial<Record<"title" | "length" | "questions", string>>;
}): VNode {
  const { route } = useLocation();
  const { run, isBusy, problem } = useRequest({
    whileDown: NO_SERVER,
    onceBack: "The server answers now. Press Start the class again.",
  });
  const [typedTitle, setTitle] = useState(given.title ?? "");
  const [typedLength, setLength] = useState(given.length ?? "8");
  const [questions, setQuestions] = useState(offeredBy(given.questions?.split(",")));

  function start(event: Event): void {
    event.preventDefault();
    const length = Number(typedLength);
    const title = typedTitle.trim() || undefined;

    void run(
      () => server.createClass({ length, title, questions }),
      async ({ code, token }) => {
        await saveClass({ code, token, length, title: title ?? null });
        route(classAddress(code));
      },
    );
  }

  return (
    <form class="card stack" onSubmit={start}>
      <label class="stack tight">
        <span class="label">
          Name of the class <span class="hint">(optional)</span>
        </span>
        <input
          class="field"
          value={typedTitle}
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
          value={typedLength}
          onInput={(event) => setLength(event.currentTarget.value)}
        />
        <span class="hint">From 6 to 8 fit on one line of a phone.</span>
      </label>
      <fieldset class="stack tight">
        <legend class="label">Questions on the menu</legend>
        <div class="class-questions">
          {QUESTION_TYPES.map((type) => (
            <label key={type}>
              <input
                type="checkbox"
                checked={questions.includes(type)}
                required={questions.length === 0 && type === QUESTION_TYPES[0]}
                onChange={({ currentTarget: { checked } }) =>
                  setQuestions(
                    checked ? offeredBy([...questions, type]) : questions.filter((other) => other !== type),
                  )
                }
              />
              {QUESTIONS[type].label}
            </label>
          ))}
        </div>
      </fieldset>
      {problem && <Notice tone="error">{problem}</Notice>}
      <RequestButton busy={isBusy && "Starting…"} variant="primary">
        Start the class
      </RequestButton>
    </form>
  );
}
