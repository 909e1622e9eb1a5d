import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "./use-game.ts";

/**
 * Keeps the focus on the control that the player is using. On arrival, or if that control is gone, it moves the
 * focus to the first element marked `data-next-focus`.
 *
 * Returns the new prompt's text if the focus did not move, so that a screen reader can announce it.
 */
export function useFocusKeeper(root: RefObject<HTMLElement | null>, game: Game | undefined): string {
  const [announcement, setAnnouncement] = useState("");
  const previous = useRef<Game | undefined>(undefined);

  useLayoutEffect(() => {
    if (!game) return;

    const isArrival = !previous.current;
    // Leaving the focus in the field would keep a phone's keyboard open over the buttons.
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
