import "./codon-table.css";
import { aminoAcidName, CODON_ROWS, RNA_BASES } from "@parlor/core/compute/dna";
import type { RefObject, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { spelled } from "../../ui/spelled.ts";

/** The codons with one first base at a time, so that it fits a phone. With a `field`, a tap adds an amino acid to it. */
export function CodonTable({ field }: { field: RefObject<HTMLInputElement | null> | undefined }): VNode {
  const [first, setFirst] = useState(RNA_BASES.charAt(0));
  const codons = CODON_ROWS.flat().filter((codon) => codon.startsWith(first));

  function edit(change: (names: string[]) => string[]): void {
    const input = field?.current;
    if (!input) return;
    input.value = change(input.value.match(/[^\s,-]+/g) ?? []).join("-");
    input.scrollLeft = input.scrollWidth;
    input.dispatchEvent(new Event("input"));
  }

  return (
    // A press leaves the caret in the field, so that Enter still sends.
    <fieldset
      class="codon-table stack tight"
      aria-label="Codon table"
      onMouseDown={(event) => event.preventDefault()}
    >
      <p class="hint" translate>
        {field ? "Tap a first base, and then a codon." : "To look up a codon, tap its first base."}
      </p>
      <div class="keypad" style={{ "--keys": field ? 5 : 4 }}>
        {Array.from(RNA_BASES, (base) => (
          <Button
            key={base}
            data-base={base}
            aria-label={`First base ${base}`}
            aria-pressed={base === first}
            onClick={() => setFirst(base)}
          >
            {base}··
          </Button>
        ))}
        {field && (
          <Button icon="erase" aria-label="Erase" onClick={() => edit((names) => names.slice(0, -1))} />
        )}
      </div>
      <div class="codons">
        {codons.map((codon) => {
          const name = aminoAcidName(codon);
          const entry = (
            <>
              <span class="literal">{codon}</span> {name}
            </>
          );
          if (!field) return <span key={codon}>{entry}</span>;
          return (
            <Button
              key={codon}
              aria-label={`${spelled(codon)}: ${name}`}
              onClick={() => edit((names) => [...names, name])}
            >
              {entry}
            </Button>
          );
        })}
      </div>
    </fieldset>
  );
}
