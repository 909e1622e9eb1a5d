import type { ComponentType } from "preact";
import type { Game } from "../game/use-game.ts";

export interface BoardProps<View = unknown> {
  game: Game<View>;
}

/** What `boards/PROGRAM/board.tsx` exports. */
export interface BoardModule {
  Board: ComponentType<BoardProps>;
  /** What goes between the board and the transcript, or above the transcript where they are side by side. */
  Aside?: ComponentType<BoardProps>;
  /** The board places `AnswerForm` itself. Otherwise the dialogue is played under the transcript. */
  placesAnswerForm?: boolean;
}

const boards = import.meta.glob<BoardModule>("./*/board.tsx");

/** A program's board, or undefined where the dialogue is all there is. */
export async function loadBoard(program: string): Promise<BoardModule | undefined> {
  return boards[`./${program}/board.tsx`]?.();
}
