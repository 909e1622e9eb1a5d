import * as z from "zod/mini";
import { type Complemented, complementBothWays, describeComplemented } from "../../compute/dna/both-ways.ts";
import { defineProgram, LIMITS, type Narration, ok, type Program, type Result } from "../../engine/index.ts";

export interface ComplementView {
  latest: Complemented | null;
}

const bases = z.string().check(z.maxLength(LIMITS.inputBytes));

const eventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("welcomed") }),
  z.object({ type: z.literal("complemented"), strand: bases, complement: bases, reverseComplement: bases }),
]);

type ComplementEvent = z.infer<typeof eventSchema>;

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
