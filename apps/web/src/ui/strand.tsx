import "./strand.css";
import type { VNode } from "preact";
import { spelled } from "./spelled.ts";

/** Past this, tiles are drawn small. */
const LONG_STRAND = 24;

/** A strand as lettered, coloured tiles. It wraps, and a screen reader spells it out after `label`. */
export function Strand({ bases, label }: { bases: string; label: string }): VNode {
  return (
    <div
      class={strandClass(bases.length)}
      role="img"
      translate={false}
      aria-label={`${label}: ${spelled(bases)}`}
    >
      {Array.from(bases, (letter) => (
        <Base letter={letter} />
      ))}
    </div>
  );
}

interface StrandPairProps {
  top: string;
  bottom: string;
  topLabel: string;
  bottomLabel: string;
}

/** Two strands, base above base. They wrap together, so that they stay lined up. */
export function StrandPair({ top, bottom, topLabel, bottomLabel }: StrandPairProps): VNode {
  const length = Math.max(top.length, bottom.length);
  const label = `${topLabel}: ${spelled(top)}. ${bottomLabel}: ${spelled(bottom)}`;

  return (
    <div class={`${strandClass(length)} paired`} role="img" translate={false} aria-label={label}>
      {Array.from({ length }, (_, index) => (
        <span class="base-pair">
          <Base letter={top[index]} />
          <Base letter={bottom[index]} />
        </span>
      ))}
    </div>
  );
}

function Base({ letter = "" }: { letter: string | undefined }): VNode {
  return (
    <span class="base" translate={false} data-base={letter.toUpperCase()}>
      {letter}
    </span>
  );
}

function strandClass(length: number): string {
  return length > LONG_STRAND ? "strand long" : "strand";
}
