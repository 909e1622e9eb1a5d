import "./complement.css";
import { ALPHABETS } from "@parlor/core/compute/dna";
import { marked } from "@parlor/core/engine";
import type { ComplementView } from "@parlor/core/programs/complement";
import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Entry } from "../../calculator/entry.tsx";
import { Modes } from "../../calculator/modes.tsx";
import { AUTOMATIC, Select } from "../../calculator/settings.tsx";
import { useCalculation } from "../../calculator/use-calculation.ts";
import { type EntryState, useEntry } from "../../calculator/use-entry.ts";
import { AnswerForm } from "../../dialogue/answer-form.tsx";
import type { BoardProps } from "../../dialogue/board.ts";
import { useStoredText } from "../../storage/use-stored-text.ts";
import { Button } from "../../ui/button.tsx";
import { Checkbox } from "../../ui/checkbox.tsx";
import { MarkedText } from "../../ui/marked-text.tsx";
import { Notice } from "../../ui/notice.tsx";
import { ScrollBox } from "../../ui/scroll-box.tsx";
import { StrandPair } from "../../ui/strand.tsx";
import {
  ALPHABET_NAMES,
  type Complements,
  complementFiles,
  type Settings,
  TASKS,
  type Task,
} from "./complements.ts";
import { ResultCard, type ShownResult } from "./result-card.tsx";

const LETTERS = [AUTOMATIC, ...ALPHABETS.map((value) => ({ value, label: ALPHABET_NAMES[value] }))];

const TASK_CHOICES = [
  { value: undefined, label: "Complement and reverse complement" },
  ...Object.entries(TASKS).map(([value, { label }]) => ({ value: value as Task, label })),
];
const TEMPLATE_RULE =
  "Bare letters are read from 3′, as the quiz shows them. End labels are obeyed, and FASTA runs from 5′.";

/** More tiles than this would push the results off the screen of a phone. */
const MAX_IN_VIEW = 30;
const MAX_PAIRED = 200;
const RULE = (
  <MarkedText
    of={marked(
      { code: "A" },
      " pairs with ",
      { code: "T" },
      ", and ",
      { code: "C" },
      " with ",
      { code: "G" },
      ".",
    )}
  />
);

const startWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export const placesAnswerForm = true;

export function Board({ game }: BoardProps<ComplementView>): VNode {
  return (
    <Modes
      game={game}
      stepByStep={(show) => <StepByStep game={game} showAllAtOnce={show} />}
      allAtOnce={<AllAtOnce />}
    />
  );
}

/** The classroom exercise: one strand at a time. */
function StepByStep({ game, showAllAtOnce }: BoardProps<ComplementView> & { showAllAtOnce(): void }): VNode {
  const { latest } = game.view;
  const entry = useSequenceEntry();
  const [handedOver, setHandedOver] = useStoredText("complement:handed-over");
  const [draft, setDraft] = useState("");

  function workOut(task: Task): void {
    const strand = draft.trim() || latest?.strand;
    if (strand) {
      const isFree = ["", handedOver, strand].some((text) => text === entry.input);
      if (!isFree && !confirm("Replace what you put in All at once with this strand?")) return;
      if (entry.files.length > 0) entry.setFiles([]);
      entry.setText(strand);
      setHandedOver(strand);
    }
    entry.change({ task });
    showAllAtOnce();
  }

  return (
    <>
      <section class="board stack" aria-label="Board">
        <AnswerForm game={game} onDraft={setDraft} />
        {latest ? <Pairing top={latest.strand} bottom={latest.complement} /> : <p class="hint">{RULE}</p>}
        <div class="row">
          <Button label="Transcribe to mRNA" onClick={() => workOut("coding")} />
          <Button label="Translate to amino acids" onClick={() => workOut("protein")} />
        </div>
      </section>
      {latest && <ResultCard title="Reverse complement" result={resultOf(latest.reverseComplement)} />}
      {latest && <ResultCard title="Complement" result={resultOf(latest.complement)} />}
    </>
  );
}

/** When the text is replaced, the task is kept. So is the alphabet, since a wrong one is detected from the letters. */
function useSequenceEntry(): EntryState<Settings> {
  return useEntry<Settings>(
    "complement",
    ({ alphabet, task }) => ({ alphabet, task }),
    ({ task }) => ({ task }),
  );
}

function AllAtOnce(): VNode {
  const entry = useSequenceEntry();
  const { settings, change, files } = entry;
  const { result, progress } = useCalculation(complementFiles, startWorker, entry.input, settings);
  const outcome = result?.ok ? result.value : result;
  const complements = outcome?.ok ? outcome.value : undefined;
  const failure = outcome?.ok === false ? outcome.error : undefined;
  const source = files.length === 1 ? files[0]?.name : undefined;

  useEffect(() => {
    if (failure?.code === "invalid_base" && settings.alphabet) entry.dropInherited({ task: settings.task });
  }, [failure]);

  return (
    <>
      <section class="board stack" aria-label="Board">
        <Entry
          label="Your sequence"
          placeholder="Type or paste bases, FASTA or FASTQ"
          entry={entry}
          failure={failure}
          onChoose={change}
          progress={progress}
        >
          <Select
            label="Work out"
            choices={TASK_CHOICES}
            value={settings.task}
            onChange={(task) => change({ task })}
          />
          <div class="settings">
            <Select
              label="Letters"
              choices={LETTERS}
              value={settings.alphabet}
              onChange={(alphabet) => change({ alphabet })}
            />
            <Checkbox
              label="Lines are one strand"
              checked={settings.join}
              onChange={(join) => change({ join, eachLine: false })}
            />
          </div>
        </Entry>
        {complements?.results[0].notes.map((note) => (
          <Notice key={note} tone="info">
            {note}
          </Notice>
        ))}
        {complements?.pair && <Pairing {...complements.pair} />}
        <p class="hint" role="status">
          {settings.task === "template" ? TEMPLATE_RULE : !settings.task && (describe(complements) ?? RULE)}
        </p>
      </section>
      {complements && (
        <div class="stack">
          {complements.results.map((each) => (
            <ResultCard key={each.title} title={each.title} result={each} source={source} />
          ))}
        </div>
      )}
    </>
  );
}

function resultOf(strand: string): ShownResult {
  const opening = `${strand}\n`;
  return { format: "plain", records: 1, file: new Blob([opening]), opening, isWhole: true };
}

function Pairing({ top, bottom }: { top: string; bottom: string }): VNode | null {
  if (top === "") return null;

  const [upper, lower] = [top.slice(0, MAX_PAIRED), bottom.slice(0, MAX_PAIRED)];
  const tiles = <StrandPair top={upper} bottom={lower} topLabel="Strand" bottomLabel="Complement" />;
  return top.length > MAX_IN_VIEW ? <ScrollBox label="Paired bases">{tiles}</ScrollBox> : tiles;
}

function describe(complements: Complements | undefined): string | undefined {
  if (!complements?.pair) return undefined;
  const {
    pair,
    results: [{ records, format }],
  } = complements;
  const bases = `${pair.isWhole ? "" : "The first "}${counted(pair.top.length, "base")}`;
  const among =
    records > 1 ? ` of the first of ${counted(records, format === "plain" ? "strand" : "record")}` : "";
  return `${bases}${among}, with the complement below.`;
}
