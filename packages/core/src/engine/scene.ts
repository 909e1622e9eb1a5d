export const TONES = ["good", "near", "bad", "first", "second"] as const;
export type Tone = (typeof TONES)[number];

export interface Cell {
  text: string;
  /** What a screen reader says in place of the text. */
  label?: string | undefined;
  /** `first` and `second` tell two sides apart. Every front end shows a tone by a mark, as well as by colour. */
  tone?: Tone | undefined;
  /** Choosing the cell sends this, if the prompt offers a choice with that value. */
  choice?: string | undefined;
}

/**
 * A picture of a view, which every front end can draw.
 *
 * @example
 * scene: ({ cells, moves }) => ({
 *   rows: [cells.map((text, index) => ({ text, choice: String(index + 1) }))],
 *   facts: [{ label: "Moves", value: moves }],
 * })
 */
export interface Scene {
  rows: readonly (readonly Cell[])[];
  facts?: readonly { label: string; value: string | number }[] | undefined;
}
