import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "./use-game.ts";

/**
 * Leaves the focus where the player is acting. When that control has gone, or on arrival, it goes to the
 * first element marked `data-next-focus`. Returns the new prompt's text when the focus has not moved, as a
 * screen reader would otherwise miss it.
 */
export function useFocusKeeper(root: RefObject<HTMLElement | null>, game: Game | undefined): string {
  const [announcement, setAnnouncement] = useState("");
  const previous = useRef<Game | undefined>(undefined);

  useLayoutEffect(() => {
    if (!game) return;

    const isArrival = !previous.current;
    // Left in the field, the focus would hold a phone's keyboard open over the buttons.
    const isTypingOver =
      game.prompt?.choices && !previous.current?.prompt?.choices && matchMedia("(pointer: coarse)").matches;
    previous.current = game;

    const shouldMove = isArrival || isTypingOver || document.activeElement === document.body;
    const next = root.current?.querySelector<HTMLElement>("[data-next-focus]");
    if (shouldMove) next?.focus({ preventScroll: true });
    setAnnouncement(shouldMove ? "" : (game.prompt?.text ?? ""));
  }, [game?.turn]);

  return announcement;
}
