import { type Prompt, pick } from "@parlor/core/authoring";
import { isQuit, type Lines } from "./lines.ts";
import type { Screen } from "./screen.ts";

const YES = { value: "yes", label: "Yes", key: "y" };
const NO = { value: "no", label: "No", key: "n" };

/** Asks a yes-or-no question between games. The end of input counts as no. */
export async function confirm(text: string, lines: Lines, screen: Screen): Promise<boolean> {
  const prompt: Prompt = { name: "confirm", kind: "choice", text, choices: [YES, NO] };
  for (;;) {
    screen.ask({ prompt, view: null });
    const line = await lines.read(prompt, new AbortController().signal);
    if (typeof line !== "string" || isQuit(line)) return false;

    const choice = pick([YES, NO], line.trim());
    if (choice) return choice === YES;
    screen.refuse({ code: "invalid_choice", message: "Type y or n." });
  }
}
