import type { VNode } from "preact";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { download } from "../../ui/download.ts";
import { ScrollBox } from "../../ui/scroll-box.tsx";
import { spelled } from "../../ui/spelled.ts";
import type { ConversionResult } from "./complements.ts";

const MAX_SHOWN = 3000;
const MAX_SPELLED = 200;

export type ShownResult = Omit<ConversionResult, "notes" | "first">;

interface ResultCardProps {
  title: string;
  result: ShownResult;
  source?: string;
}

/** One result, to read, copy or download. */
export function ResultCard({ title, result, source }: ResultCardProps): VNode {
  const { format, records, opening, isWhole } = result;
  const noun = title.replace(/^./, (initial) => initial.toLowerCase());
  const isOneStrand = format === "plain" && records === 1;
  const text = isOneStrand ? opening.trimEnd() : opening;
  const isSpelled = isOneStrand && text.length <= MAX_SPELLED;
  const kind = isOneStrand ? "fasta" : format === "plain" ? "txt" : format;

  function save(): void {
    const name = title.toLowerCase().replace(" ", "-");
    const stem = source?.replace(/(\.[a-z]+)?(\.gz)?$/i, "");
    const header = isOneStrand ? `>${name}\n` : "";
    download(`${stem ? `${stem}-` : ""}${name}.${kind}`, new Blob([header, result.file]));
  }

  return (
    <div class="card stack tight">
      <h2>{title}</h2>
      <ScrollBox label={title}>
        <pre
          translate={false}
          class={format === "plain" ? "sequence" : "sequence records"}
          aria-hidden={isSpelled}
        >
          {text.slice(0, MAX_SHOWN)}
        </pre>
        {isSpelled && <span class="visually-hidden">{spelled(text)}</span>}
      </ScrollBox>
      {text.length > MAX_SHOWN && <p class="hint">This is the start. The download has all of it.</p>}
      <div class="row">
        {isWhole && <CopyButton text={text} label={`Copy ${noun}`} />}
        <Button icon="download" onClick={save}>
          Download {kind === "txt" ? "text" : kind.toUpperCase()}
          <span class="visually-hidden"> of the {noun}</span>
        </Button>
      </div>
    </div>
  );
}
