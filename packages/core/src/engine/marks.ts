export const MARK_KINDS = ["heading", "strong", "strand", "name", "code"] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

/** A span of a text that a front end may style. It runs from `start` to before `end`, in UTF-16 units. */
export interface Mark {
  kind: MarkKind;
  start: number;
  end: number;
}

export interface MarkedText {
  text: string;
  /** In order, and never overlapping. */
  marks?: readonly Mark[] | undefined;
}

/** Plain text, or a span under the name of its kind. */
export type Part =
  | string
  | { heading: string }
  | { strong: string }
  | { strand: string }
  | { name: string }
  | { code: string };

/**
 * Joins the parts of a text, and notes where each span lies. A `strand` is coloured in a terminal, and
 * spelled out to a screen reader.
 * A browser's translator leaves alone a `strand`, a person's `name`, and `code`, which has letters of equal width.
 *
 * @example
 * describe: (event) => ({ type: "asked", ...marked("Reverse this: ", { strand: event.strand }) })
 */
export function marked(...parts: Part[]): { text: string; marks: Mark[] } {
  let text = "";
  const marks: Mark[] = [];
  for (const part of parts) {
    if (typeof part === "string") {
      text += part;
      continue;
    }
    const kind = MARK_KINDS.find((candidate) => candidate in part) ?? "heading";
    const start = text.length;
    text += (part as Record<MarkKind, string>)[kind];
    marks.push({ kind, start, end: text.length });
  }
  return { text, marks };
}

/** Cuts a text at its marks. Plain stretches have no `kind`. */
export function spansOf({ text, marks = [] }: MarkedText): { text: string; kind?: MarkKind }[] {
  let from = 0;
  const spans = marks.flatMap(({ kind, start, end }) => {
    const before = text.slice(from, start);
    from = end;
    return [{ text: before }, { text: text.slice(start, end), kind }];
  });
  return [...spans, { text: text.slice(from) }].filter((span) => span.text !== "");
}
