import "./complement.css";
import { ALPHABETS } from "@parlor/core/compute/dna";
import type { ComplementView } from "@parlor/core/programs/complement";
import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Entry } from "../../calculator/entry.tsx";
import { Scroller } from "../../calculator/scroller.tsx";
import { Select, Tick } from "../../calculator/settings.tsx";
import { useDraft } from "../../calculator/use-draft.ts";
import { useJob } from "../../calculator/use-job.ts";
import type { BoardProps } from "../../dialogue/board.ts";
import { Notice } from "../../ui/notice.tsx";
import { StrandPair } from "../../ui/strand.tsx";
import { ALPHABET_NAMES, findPartners, JOIN_NAME, type Partners, type Settings } from "./job.ts";
import { ProductCard } from "./product.tsx";

const LETTERS = [
  { value: undefined, label: "Automatic" },
  ...ALPHABETS.map((value) => ({ value, label: ALPHABET_NAMES[value] })),
];

/** More tiles than this would push the results off the screen of a phone. */
const MOST_IN_VIEW = 30;

const startWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export function Board({ game }: BoardProps<ComplementView>): VNode {
  const [text, setText] = useDraft("complement", game.view.latest?.strand ?? "");
  const [file, setFile] = useState<File>();
  const [settings, setSettings] = useState<Settings>({ alphabet: undefined, join: false });

  const { result, progress } = useJob(findPartners, startWorker, file ?? text, settings);
  const outcome = result?.ok ? result.value : result;
  const partners = outcome?.ok ? outcome.value : undefined;

  return (
    <div class="calculator stack">
      <section class="baize stack" aria-label="Board">
        <Entry
          label="Your sequence"
          placeholder="Type or paste bases, FASTA or FASTQ"
          text={text}
          onText={setText}
          file={file}
          onFile={setFile}
          isFirst={game.turn === 0}
          error={outcome?.ok === false ? outcome.error.message : undefined}
          progress={progress}
        >
          <Select
            label="Letters"
            choices={LETTERS}
            value={settings.alphabet}
            onChange={(alphabet) => setSettings({ ...settings, alphabet })}
          />
          <Tick
            label={JOIN_NAME}
            checked={settings.join}
            onChange={(join) => setSettings({ ...settings, join })}
          />
        </Entry>
        {partners?.complement.notes.map((note) => (
          <Notice key={note} tone="info">
            {note}
          </Notice>
        ))}
        {partners && <Pairing {...partners} />}
        <p class="hint" role="status">
          {partners ? describe(partners) : "A pairs with T, and C with G."}
        </p>
      </section>
      {partners && (
        <ProductCard title="Reverse complement" product={partners.reverseComplement} source={file?.name} />
      )}
      {partners && <ProductCard title="Complement" product={partners.complement} source={file?.name} />}
    </div>
  );
}

function Pairing({ pair }: Partners): VNode | null {
  if (pair.top === "") return null;

  const tiles = <StrandPair top={pair.top} bottom={pair.bottom} topLabel="Strand" bottomLabel="Complement" />;
  return pair.top.length > MOST_IN_VIEW ? <Scroller label="Paired bases">{tiles}</Scroller> : tiles;
}

function describe({ complement: { records, format }, pair }: Partners): string {
  const bases = `${pair.isWhole ? "" : "The first "}${counted(pair.top.length, "base")}`;
  const among =
    records > 1 ? ` of the first of ${counted(records, format === "plain" ? "strand" : "record")}` : "";
  return `${bases}${among}, with the complement below.`;
}
