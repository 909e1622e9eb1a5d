import { CommandError, EXIT } from "../failure.ts";

/** The flags of any dialogue, and the program's own options under their names. */
export interface PlayFlags {
  seed?: string;
  save?: string;
  server?: string;
  json?: boolean;
  /** Text if the program has an option of this name. */
  debug?: boolean | string;
  [option: string]: unknown;
}

export const JSON_FLAG = ["--json", "print one JSON update a line"] as const;
export const SAVE_FLAG = ["--save <file>", "save every turn to this new file"] as const;

/** The flags that mean nothing to a calculator that is given its input. */
export const DIALOGUE_FLAGS = ["seed", "save", "server"];

export function refuseDialogueFlags(flags: object, reason: string): void {
  const given = DIALOGUE_FLAGS.find((name) => name in flags);
  if (given) throw new CommandError(`--${given} ${reason}.`, EXIT.usage);
}
