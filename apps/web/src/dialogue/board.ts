import type { Narration, Result } from "@parlor/core/engine";
import type { ComponentType } from "preact";
import type { Game } from "./use-game.ts";

/** Asks before a tap or key ends a game. A local game with no moves ends without asking. */
export function confirmQuit({ local, question }: Game): boolean {
  return (local && question === 0) || confirm("End this game? You will not be able to go on with it.");
}

export interface BoardProps<View = unknown, TNarration extends Narration = Narration> {
  game: Game<View, TNarration>;
}

/** What `programs/PROGRAM/board.tsx` exports. */
export interface BoardModule {
  Board: ComponentType<BoardProps>;
  /** A panel shown beside the board on a wide screen. The transcript then moves below the board. */
  Aside?: ComponentType<BoardProps>;
  /** True if the board renders `AnswerForm` itself. Otherwise the form is shown under the transcript. */
  placesAnswerForm?: boolean;
  /** The words on the button that ends the game, in place of Quit. */
  quitLabel?(game: Game): string;
  /** True while the save must not be offered for download. */
  hidesSave?(game: Game): boolean;
  /** Reads options from the address's fragment, which reaches no server. Undefined if it holds none. */
  optionsInFragment?(fragment: string): Promise<Result<Record<string, string>> | undefined>;
  /** The address that opens a file of the program's that is not a save. Undefined if the text is no such file. */
  addressOfFile?(text: string): Promise<string | undefined>;
  /** The fragment that would start a save's game afresh, if it needs one. */
  fragmentOfSave?(save: string): Promise<string | undefined>;
}
