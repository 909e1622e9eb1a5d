import type { Game } from "./use-game.ts";

/**
 * Answers with the choice whose one-character name was pressed. A board listens for this itself, so the keys
 * work only while the focus is on it and never get in a screen reader's way.
 */
export function chooseByKey(game: Game, event: KeyboardEvent): void {
  const isModified = event.ctrlKey || event.metaKey || event.altKey;
  if (isModified || event.repeat || event.target instanceof HTMLInputElement) return;

  const choice = game.prompt?.choices?.find(({ key, value }) => (key ?? value) === event.key.toLowerCase());
  if (!choice) return;

  event.preventDefault();
  void game.type(choice.value);
}
