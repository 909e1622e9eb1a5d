import "./strand.css";
import type { VNode } from "preact";
import { spelled } from "./spelled.ts";

/** Past this, tiles are drawn small. */
const LONG_STRAND = 24;

/** The labels on a strand's first and last ends, such as 5′ and 3′. */
type Ends = [string, string] | undefined;

/** A strand as lettered, coloured tiles. It wraps, and a screen reader spells it out after `label`. */
export function Strand({ bases, label, ends }: { bases: string; label: string; ends?: Ends }): VNode {
  return (
    <div
      class={strandClass(bases.length, ends)}
      role="img"
      translate={false}
      aria-label={`${label}${fromTo(ends)}: ${spelled(bases)}`}
    >
      {ends && <End labels={[ends[0]]} />}
      {Array.from(bases, (letter) => (
        <Base letter={letter} />
      ))}
      {ends && <End labels={[ends[1]]} />}
    </div>
  );
}

interface StrandPairProps {
  top: string;
  bottom: string;
  topLabel: string;
  bottomLabel: string;
  /** The top strand's. The bottom one runs the other way. */
  ends?: Ends;
}

/** Two strands, base above base. They wrap together, so that they stay lined up. */
export function StrandPair({ top, bottom, topLabel, bottomLabel, ends }: StrandPairProps): VNode {
  const length = Math.max(top.length, bottom.length);
  const label = `${topLabel}${fromTo(ends)}: ${spelled(top)}. ${bottomLabel}: ${spelled(bottom)}`;

  return (
    <div class={`${strandClass(length)} paired`} role="img" translate={false} aria-label={label}>
      {ends && <End labels={ends} />}
      {Array.from({ length }, (_, index) => (
        <span class="base-pair">
          <Base letter={top[index]} />
          <Base letter={bottom[index]} />
        </span>
      ))}
      {ends && <End labels={ends.toReversed()} />}
    </div>
  );
}

function End({ labels }: { labels: string[] }): VNode {
  return (
    <span class="strand-end">
      {labels.map((label) => (
        <span>{label}</span>
      ))}
    </span>
  );
}

function fromTo(ends: Ends): string {
  return ends ? `, from ${ends.join(" to ")}` : "";
}

function Base({ letter = "" }: { letter: string | undefined }): VNode {
  return (
    <span class="base" translate={false} data-base={letter.toUpperCase()}>
      {letter}
    </span>
  );
}

/** A lone strand with labelled ends is an mRNA, which must share a phone's screen with the codon table. */
function strandClass(length: number, ends?: Ends): string {
  return length > LONG_STRAND || ends ? "strand long" : "strand";
}
