import { marked } from "@parlor/core/engine";
import { lesson, QUESTIONS, type QuestionType, reminder } from "@parlor/core/programs/quiz";
import type { RefObject } from "preact";
import { useLoaded } from "../../shell/use-loaded.ts";
import { MarkedText } from "../../ui/marked-text.tsx";
import "./quiz.css";
import type { QuizNarration, QuizView } from "@parlor/core/programs/quiz";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { AnswerForm } from "../../dialogue/answer-form.tsx";
import type { BoardProps } from "../../dialogue/board.ts";
import type { Game } from "../../dialogue/use-game.ts";
import { Challenge } from "./challenge.tsx";
import { Ending } from "./ending.tsx";
import { Keypad } from "./keypad.tsx";
import { Lengths } from "./lengths.tsx";
import { Menu } from "./menu.tsx";
import { Progress } from "./progress.tsx";
import { Question } from "./question.tsx";
import { Verdict } from "./verdict.tsx";
import { Welcome } from "./welcome.tsx";

export const placesAnswerForm = true;

export function Board({ game }: BoardProps<QuizView, QuizNarration>): VNode {
  const { length, score, question, offered } = game.view;
  const name = game.view.name && (game.renamed ?? game.view.name);
  const [draft, setDraft] = useState("");

  return (
    <div class="stack">
      <section class="quiz board stack" aria-label="Board">
        {name !== null && <Progress name={name} score={score} />}
        <Stage game={game} draft={draft} />
        <AnswerForm
          game={game}
          choices={<Menu game={game} />}
          suggestions={name !== null && length === null && <Lengths game={game} />}
          keypad={question ? (field) => <Keys field={field} type={question.type} /> : undefined}
          onDraft={setDraft}
        />
      </section>
      {game.local && length !== null && (
        <Challenge seed={game.local.seed} length={length} offered={offered} />
      )}
    </div>
  );
}

function Stage({ game, draft }: { game: Game<QuizView, QuizNarration>; draft: string }): VNode | null {
  const { view, outcome, events } = game;
  if (outcome) return <Ending view={{ ...view, name: game.renamed ?? view.name }} result={outcome.result} />;
  if (view.name === null) return <Welcome />;
  if (view.question) return <Question {...view.question} draft={draft} />;

  const answered = events.findLast((event) => event.type === "answered");
  if (answered) return <Verdict answered={answered} />;
  return (
    view.mistake && (
      <p class="well">
        {reminder(view.mistake, view.offered)}{" "}
        <MarkedText of={marked(...view.offered.flatMap((type) => [...lesson(type), " "]))} />
      </p>
    )
  );
}

function Keys({
  field,
  type,
}: {
  field: RefObject<HTMLInputElement | null>;
  type: QuestionType;
}): VNode | null {
  const { keys } = QUESTIONS[type];
  const table = useLoaded(async () => (keys ? undefined : import("./codon-table.tsx")), keys);
  if (keys) return <Keypad field={field} keys={keys} />;
  return table ? <table.CodonTable field={field} /> : null;
}
