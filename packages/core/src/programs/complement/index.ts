import * as z from "zod/mini";
import type { EventOf } from "../../authoring.ts";
import { defineProgram, marked, type NarrationOf, ok, type Program, type Result } from "../../authoring.ts";
import { type Complemented, complementBothWays, describeComplemented } from "../../compute/dna/both-ways.ts";
import { about } from "./entry.ts";

export interface ComplementView {
  latest: Complemented | null;
}

/** No input is longer than this. */
const MAX_BASES = 32 * 1024;

const bases = z.string().check(z.maxLength(MAX_BASES));

const events = {
  welcomed: {},
  complemented: { strand: bases, complement: bases, reverseComplement: bases },
};

type ComplementEvent = EventOf<typeof events>;

function decide(_: ComplementView, { text }: { text: string }): Result<ComplementEvent[]> {
  const result = complementBothWays(text);
  return result.ok ? ok([{ type: "complemented", ...result.value }]) : result;
}

function evolve(state: ComplementView, event: ComplementEvent): ComplementView {
  if (event.type === "welcomed") return state;

  const { type: _, ...latest } = event;
  return { latest };
}

function allows(state: ComplementView, event: ComplementEvent): boolean {
  if (event.type === "welcomed") return state.latest === null;

  const result = complementBothWays(event.strand);
  return (
    result.ok &&
    result.value.complement === event.complement &&
    result.value.reverseComplement === event.reverseComplement
  );
}

export type ComplementNarration = NarrationOf<"welcomed"> | NarrationOf<"complemented", Complemented>;

function describe(event: ComplementEvent): ComplementNarration {
  if (event.type === "complemented") return { ...event, ...marked(...describeComplemented(event)) };
  return {
    ...event,
    text: "Give a DNA strand to see its complement and reverse complement. Type quit to stop.",
  };
}

/** Shows the complement and reverse complement of each strand given, until `quit`. */
export const complementDialogue: Program<object, ComplementView, ComplementNarration> = defineProgram({
  ...about,
  events,
  initial: (): ComplementView => ({ latest: null }),
  start: () => [{ type: "welcomed" }],
  decide,
  evolve,
  allows,
  prompt: () => ({ name: "strand", kind: "strand", text: "Enter a strand" }),
  help: {
    strand: marked(
      "Type a strand of A, C, G and T, such as ",
      { strand: "ACTG" },
      ". Letter case is kept.\nIts complement swaps A with T, and C with G: ",
      { strand: "TGAC" },
      ". Its reverse complement is that, backwards: ",
      { strand: "CAGT" },
      ".",
    ),
  },
  view: ({ latest }) => ({ latest }),
  outcome: () => null,
  describe,
});
