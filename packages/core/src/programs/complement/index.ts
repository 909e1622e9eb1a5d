import * as z from "zod/mini";
import { complement, reverseComplement } from "../../compute/dna/index.ts";
import { defineProgram, LIMITS, type Narration, ok, type Program, type Result } from "../../engine/index.ts";

/** A strand, with both of its partners. */
export interface Complemented {
  strand: string;
  complement: string;
  reverseComplement: string;
}

export interface ComplementView {
  latest: Complemented | null;
}

const bases = z.string().check(z.maxLength(LIMITS.inputBytes));

const eventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("welcomed") }),
  z.object({ type: z.literal("complemented"), strand: bases, complement: bases, reverseComplement: bases }),
]);

type ComplementEvent = z.infer<typeof eventSchema>;

export function complementBothWays(strand: string): Result<Complemented> {
  const paired = complement(strand);
  if (!paired.ok) return paired;

  const turned = reverseComplement(strand);
  return turned.ok ? ok({ strand, complement: paired.value, reverseComplement: turned.value }) : turned;
}

/** Two lines, with the strands one above the other. */
export function describeComplemented(result: Complemented): string {
  return `Complement:         ${result.complement}\nReverse complement: ${result.reverseComplement}`;
}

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

function describe(event: ComplementEvent): Narration {
  if (event.type === "complemented") return { ...event, text: describeComplemented(event) };
  return {
    ...event,
    text: "Give a DNA strand to see its complement and reverse complement. Type quit to stop.",
  };
}

/** Shows the complement and reverse complement of each strand given, until `quit`. */
export const complementDialogue: Program<object, ComplementView> = defineProgram<
  object,
  ComplementView,
  ComplementEvent,
  ComplementView
>({
  id: "complement",
  version: 1,
  options: z.object({}),
  events: eventSchema,
  initial: () => ({ latest: null }),
  start: () => [{ type: "welcomed" }],
  decide,
  evolve,
  allows,
  prompt: () => ({ name: "strand", kind: "strand", text: "Enter a strand" }),
  help: {
    strand: [
      "Type a strand of A, C, G and T, such as ACTG. Letter case is kept.",
      "Its complement swaps A with T, and C with G: TGAC. Its reverse complement is that, backwards: CAGT.",
    ].join("\n"),
  },
  view: ({ latest }) => ({ latest }),
  outcome: () => null,
  describe,
});
