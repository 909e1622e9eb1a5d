import { newHomework } from "@parlor/core/classroom/homework";
import { newSeed } from "@parlor/core/engine";
import { type Homework, homeworkFragment, QUESTIONS } from "@parlor/core/programs/quiz";
import { counted, listed } from "@parlor/core/text";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { address, playAddress } from "../../shell/addresses.ts";
import { usePublicLink } from "../../shell/server-programs.ts";
import { useLoaded } from "../../shell/use-loaded.ts";
import { listGames } from "../../storage/database.ts";
import { Button } from "../../ui/button.tsx";
import { Checkbox } from "../../ui/checkbox.tsx";
import { LinkCard, LocalLinkNote } from "../../ui/link-card.tsx";
import { Notice } from "../../ui/notice.tsx";
import { LinkList } from "../link-list.tsx";
import { QuizForm, type QuizSettings } from "../quiz-form.tsx";
import { changeHomework, type HomeworkRecord } from "./stored-homework.ts";

const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

export function NewHomework({
  given,
  onSet,
}: {
  given: Record<string, string>;
  onSet(id: string): void;
}): VNode {
  const [problem, setProblem] = useState<string>();

  async function set(settings: QuizSettings): Promise<void> {
    const homework = newHomework(settings);
    if (homework.ok) onSet(await changeHomework(homework.value, () => ({ worksheetSeed: newSeed() })));
    else setProblem(homework.error.message);
  }

  return (
    <section class="stack tight">
      <h2>Set homework</h2>
      <p>
        You send one link. Each student plays in their own browser, and hands in a link that you mark here.
      </p>
      <QuizForm titleLabel="Title" given={{ each: "5", ...given }} onSubmit={set}>
        {problem && <Notice tone="error">{problem}</Notice>}
        <Button type="submit" variant="primary" label="Get the link" />
      </QuizForm>
    </section>
  );
}

export function HomeworkLink({ homework }: { homework: Homework }): VNode {
  const url = usePublicLink(playAddress("quiz")) + homeworkFragment(homework);
  const questions = listed(
    homework.questions.map((type) => QUESTIONS[type].label),
    "and",
  );
  return (
    <LinkCard title="Send this to your students" url={url} label="Homework link">
      <p>
        {questions}
        {homework.each && `, ${homework.each} of each`}, with strands of {counted(homework.length, "base")}.{" "}
        {homework.id ? "Each student gets their own strands." : "Everyone gets the same strands."} Tell them
        where to paste the link that they get at the end.
      </p>
      <LocalLinkNote url={url} />
    </LinkCard>
  );
}

export interface TitledRecord {
  record: HomeworkRecord;
  title: string;
}

/** The teacher's homework. Those that she ticks make one table. */
export function HomeworkList({ homework }: { homework: TitledRecord[] }): VNode | null {
  const [ticked, setTicked] = useState<string[]>([]);
  const canCompare = homework.length > 1;
  const rows = homework.map(({ title, record: { id, handIns, addedAt } }) => ({
    href: address("homework", { id, view: handIns.length > 0 ? "results" : "link" }),
    title,
    details: `${counted(handIns.length, "hand-in")} · ${WHEN.format(addedAt)}`,
    before: canCompare && (
      <Checkbox
        label={<span class="visually-hidden">Put {title} in the table</span>}
        checked={ticked.includes(id)}
        onChange={(isTicked) =>
          setTicked(isTicked ? [...ticked, id] : ticked.filter((other) => other !== id))
        }
      />
    ),
  }));
  return (
    <LinkList heading="Your homework" rows={rows}>
      {ticked.length > 0 ? (
        <a class="button" href={address("homework", { table: ticked.join() })}>
          Show one table
        </a>
      ) : (
        canCompare && <p class="hint">Tick several for one table of students by homework.</p>
      )}
    </LinkList>
  );
}

/** The homework that was finished in this browser. Its last screen has the hand-in. */
export function OwnHandIns(): VNode | null {
  const rows = (useLoaded(() => listGames().catch(() => [])) ?? [])
    .filter(({ program, fragment, finished }) => program === "quiz" && fragment && finished)
    .sort((a, b) => b.playedAt - a.playedAt)
    .map(({ id, progress = "", playedAt }) => ({
      href: playAddress("quiz", { game: id }),
      title: progress,
      details: WHEN.format(playedAt),
    }));
  return <LinkList heading="Work to hand in" rows={rows} />;
}
