import type { Choice } from "@parlor/core/engine";
import type { Game } from "./use-game.ts";

/**
 * Answers with the choice whose key was typed. A board listens for this itself, so the keys work only while
 * the focus is on it and never get in a screen reader's way.
 *
 * Among 12 exits, "1" may be the start of "12". It waits in the answer's field for another digit or Enter.
 */
export function chooseByKey(
  game: Game,
  event: KeyboardEvent,
  isConfirmed: (choice: Choice) => boolean = () => true,
): void {
  const field = document.querySelector<HTMLInputElement>("#answer");
  if (!field || !isShortcut(event)) return;

  const startingWith = (typed: string): Choice[] =>
    game.prompt?.choices?.filter(({ key, value }) => (key ?? value).startsWith(typed)) ?? [];
  const begun = startingWith(field.value).length > 1 ? field.value : "";
  const typed = begun + event.key.toLowerCase();
  const [choice, ...others] = startingWith(typed);

  if (begun && event.key === "Enter" && !(event.target instanceof HTMLButtonElement)) {
    field.form?.requestSubmit();
  } else if (!choice) {
    // The key then goes to the field, where a typing error can be corrected.
    if (begun && (event.key.length === 1 || event.key === "Backspace")) field.focus();
    return;
  } else if (begun || others.length > 0) {
    field.value = typed;
    field.dispatchEvent(new Event("input"));
    if (others.length === 0) field.form?.requestSubmit();
  } else if (isConfirmed(choice)) {
    void game.choose(choice.value);
  }
  event.preventDefault();
}

/** Whether a key press could be a shortcut: it is unmodified, not held, and outside any field. */
function isShortcut({ ctrlKey, metaKey, altKey, repeat, target }: KeyboardEvent): boolean {
  return !(ctrlKey || metaKey || altKey || repeat || target instanceof HTMLInputElement);
}
