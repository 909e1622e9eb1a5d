import "./quiz.css";
import { marked, newSeed, ok, type Result, readHeader, unwrap } from "@parlor/core/engine";
import {
  homeworkFragment,
  homeworkInFragment,
  homeworkOfGame,
  quitLabel as labelForQuit,
  lesson,
  QUESTIONS,
  type QuestionType,
  type QuizNarration,
  type QuizOptions,
  type QuizView,
  reminder,
} from "@parlor/core/programs/quiz";
import type { RefObject, VNode } from "preact";
import { useState } from "preact/hooks";
import { AnswerForm } from "../../dialogue/answer-form.tsx";
import type { BoardProps } from "../../dialogue/board.ts";
import type { Game } from "../../dialogue/use-game.ts";
import { address, playAddress } from "../../shell/addresses.ts";
import { useLoaded } from "../../shell/use-loaded.ts";
import { MarkedText } from "../../ui/marked-text.tsx";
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
  const found = homeworkInFragment(fragment);
  // A seed in the address's query must not choose a homework's strands.
  return found?.ok ? ok({ seed: newSeed(), ...found.value }) : found;
}

export async function fragmentOfSave(save: string): Promise<string | undefined> {
  const { seed, options } = unwrap(readHeader(save));
  const { title, length } = options as QuizOptions;
  return title && length
    ? homeworkFragment(homeworkOfGame(seed, { ...(options as QuizOptions), length }))
    : undefined;
}

export async function addressOfFile(text: string): Promise<string | undefined> {
  const [handIns] = /#handin=.*/s.exec(text) ?? [];
  const [homework] = /#title=\S*&v=\d/.exec(text) ?? [];
  return handIns ? address("homework") + encodeURI(handIns) : homework && playAddress("quiz") + homework;
}

export function quitLabel({ view }: Game<QuizView>): string {
  return labelForQuit(view.title);
}

/** With a copy of an unfinished homework, a student could read its answers and then go back. */
export function hidesSave({ view, outcome }: Game<QuizView>): boolean {
  return view.title !== null && !outcome;
}

export function Board({ game }: BoardProps<QuizView, QuizNarration>): VNode {
  const { length, question, title, each, mistake, offered } = game.view;
  const isHandingIn = title !== null && game.outcome !== null;
  const handIn = useLoaded(async () => (isHandingIn ? import("./hand-in.tsx") : undefined), isHandingIn);
  const challenge = useLoaded(() => import("./challenge.tsx"));
  const name = game.view.name && (game.renamed ?? game.view.name);
  const [draft, setDraft] = useState("");

  return (
    <div class="stack">
      {handIn && game.local && <handIn.HandIn save={game.local.save()} name={name ?? ""} />}
      <section class="quiz board stack" aria-label="Board">
        {title !== null && (
          <p class="hint">
            <strong>{title}</strong>{" "}
            {!game.outcome &&
              (each
                ? "· The last answer gives you the link that you hand in."
                : "· Press Hand in when you have finished.")}
          </p>
        )}
        {name !== null && <Progress name={name} view={game.view} />}
        {mistake && name !== null && !game.outcome && <p class="hint">{reminder(mistake, offered)}</p>}
        <Stage game={game} draft={draft} />
        <AnswerForm
          game={game}
          choices={question ? undefined : <Menu game={game} />}
          suggestions={name !== null && length === null && <Lengths game={game} />}
          keypad={question ? (field) => <Keys field={field} type={question.type} /> : undefined}
          onDraft={setDraft}
        />
      </section>
      {challenge && game.local && length !== null && title === null && (
        <challenge.Challenge seed={game.local.seed} view={game.view} />
      )}
    </div>
  );
}

function Stage({ game, draft }: { game: Game<QuizView, QuizNarration>; draft: string }): VNode | null {
  const { view, outcome, events } = game;
  const answered = events.findLast((event) => event.type === "answered");
  if (outcome) {
    return (
      <>
        {answered?.turn === game.turn && <Verdict answered={answered} />}
        <Ending view={{ ...view, name: game.renamed ?? view.name }} result={outcome.result} />
      </>
    );
  }
  if (view.name === null) return <Welcome isToWin={!view.each} />;
  if (view.question) return <Question {...view.question} draft={draft} />;
  if (answered) return <Verdict answered={answered} />;
  return (
    view.mistake && (
      <p class="well">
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
  const { keys, choices, usesCodonTable } = QUESTIONS[type];
  const table = useLoaded(
    async () => (usesCodonTable ? import("./codon-table.tsx") : undefined),
    usesCodonTable,
  );
  if (!usesCodonTable) return <Keypad field={field} keys={keys} />;
  return table ? <table.CodonTable field={choices ? undefined : field} /> : null;
}
