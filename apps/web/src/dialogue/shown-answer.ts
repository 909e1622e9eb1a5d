import type { Prompt } from "@parlor/core/engine";

/** An answer as a transcript shows it. A secret or a blank is left out. */
export function shownAnswer(prompt: Prompt | null | undefined, text: string): string | undefined {
  if (!prompt || prompt.secret || text.trim() === "") return undefined;
  return prompt.choices?.find(({ value }) => value === text)?.label ?? text;
}
