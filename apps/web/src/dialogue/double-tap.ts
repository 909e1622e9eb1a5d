import { useRef } from "preact/hooks";
import type { Game } from "./use-game.ts";

const DOUBLE_TAP_MILLISECONDS = 300;
const DOUBLE_TAP_PIXELS = 24;

interface DoubleTapGuard {
  /** For the element around the game. */
  listeners: {
    onTouchEndCapture(event: TouchEvent): void;
    onClickCapture(event: MouseEvent): void;
    onKeyDownCapture(event: KeyboardEvent): void;
  };
  /** The same game, with its answers noted. */
  watch(game: Game | undefined): Game | undefined;
}

/**
 * A turn is played so fast that the second half of a double tap lands on the next prompt's buttons.
 * This drops it, but only after a tap that sent an answer: "AA" on a keypad is two bases.
 */
export function useDoubleTapGuard(): DoubleTapGuard {
  const taps = useRef<{ latest?: MouseEvent; answering?: MouseEvent; touchedAt: number }>({
    touchedAt: 0,
  }).current;

  function isSecondTap(click: MouseEvent): boolean {
    const first = taps.answering;
    if (!first || click.detail === 0) return false;
    if (click.detail === 2) return true;

    // Not every phone counts its taps in `detail`.
    const sinceFirst = taps.touchedAt - first.timeStamp;
    const distance = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY);
    return sinceFirst > 0 && sinceFirst < DOUBLE_TAP_MILLISECONDS && distance < DOUBLE_TAP_PIXELS;
  }

  function noting(send: Game["choose"]): Game["choose"] {
    return (text) => {
      taps.answering = taps.latest;
      return send(text);
    };
  }

  return {
    watch: (game) => game && { ...game, choose: noting(game.choose), type: noting(game.type) },

    listeners: {
      onTouchEndCapture(event) {
        taps.touchedAt = event.timeStamp;
      },

      onClickCapture(event) {
        if (isSecondTap(event)) {
          event.preventDefault();
          event.stopPropagation();
        }
        taps.latest = event;
        taps.answering = undefined;
      },

      onKeyDownCapture(event) {
        if (event.repeat && event.key === "Enter") event.preventDefault();
        taps.latest = undefined;
      },
    },
  };
}
