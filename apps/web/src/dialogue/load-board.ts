import type { BoardModule } from "./board.ts";

const boards = import.meta.glob<BoardModule>("../programs/*/board.tsx");

/** Loads a program's board, or undefined if it has none. */
export async function loadBoard(program: string): Promise<BoardModule | undefined> {
  return boards[`../programs/${program}/board.tsx`]?.();
}
