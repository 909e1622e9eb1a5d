import type { Choice } from "./update.ts";

/** The choice that a text names, by value, label or key, in any letter case. */
export function pick<Offered extends Choice>(choices: readonly Offered[], text: string): Offered | undefined {
  const word = text.toLowerCase();
  return (
    choices.find((choice) => choice.value.toLowerCase() === word) ??
    choices.find((choice) => choice.key === word || choice.label.toLowerCase() === word)
  );
}
