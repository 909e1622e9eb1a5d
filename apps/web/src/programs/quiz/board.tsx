import { marked, type Result, readHeader, unwrap } from "@parlor/core/engine";
import {
  homeworkFragment,
  homeworkInFragment,
  lesson,
  offeredBy,
  QUESTIONS,
  type QuestionType,
  type QuizOptions,
  reminder,
} from "@parlor/core/programs/quiz";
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
import { Menu } from "./menu.tsx";
import { Progress } from "./progress.tsx";
import { Question } from "./question.tsx";
import { Verdict } from "./verdict.tsx";
import { Lengths, Welcome } from "./welcome.tsx";

export const placesAnswerForm = true;

export async function optionsInFragment(
  fragment: string,
): Promise<Result<Record<string, string>> | undefined> {
  return homeworkInFragment(fragment);
}

export async function fragmentOfSave(save: string): Promise<string | undefined> {
  const { seed, options } = unwrap(readHeader(save));
  const { title, length, questions } = options as QuizOptions;
  return title && length
    ? homeworkFragment({ title, seed, length, questions: offeredBy(questions) })
    : undefined;
}

export function Board({ game }: BoardProps<QuizView, QuizNarration>): VNode {
  const { length, score, question, offered, title } = game.view;
  const isHandingIn = title !== null && game.outcome !== null;
  const handIn = useLoaded(async () => (isHandingIn ? import("./hand-in.tsx") : undefined), isHandingIn);
  const name = game.view.name && (game.renamed ?? game.view.name);
  const [draft, setDraft] = useState("");

  return (
    <div class="stack">
      {handIn && game.local && <handIn.HandIn save={game.local.save()} name={name ?? ""} />}
      <section class="quiz board stack" aria-label="Board">
        {title !== null && (
          <p class="hint">
            <strong>{title}</strong>{" "}
            {!game.outcome && "· Quit when you have finished, to get the link that you hand in."}
          </p>
        )}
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
      {game.local && length !== null && title === null && (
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
  const { keys, usesCodonTable } = QUESTIONS[type];
  const table = useLoaded(
    async () => (usesCodonTable ? import("./codon-table.tsx") : undefined),
    usesCodonTable,
  );
  if (!usesCodonTable) return <Keypad field={field} keys={keys} />;
  return table ? <table.CodonTable field={field} /> : null;
}
