import type { Catalog, ParlorCommand } from "../catalog.ts";
import { JSON_FLAG, repeatable } from "../flags.ts";

interface Flags {
  json?: boolean;
  program?: string[];
}

const PROGRAM_FLAG = [
  "--program <file>",
  "load a program of your own; repeat it for more",
  repeatable,
] as const;

export function addSaveCommands(parlor: ParlorCommand, catalog: Catalog): void {
  const loaded = async ({ program }: Flags): Promise<Catalog> =>
    program ? (await import("./program-files.ts")).withFiles(catalog, program) : catalog;

  parlor
    .command("saves")
    .description("list your saved games, latest first")
    .option("--json", "print the list as JSON")
    .option(...PROGRAM_FLAG)
    .examples(["parlor saves", "each game's program, progress and file"])
    .action(async (flags: Flags) =>
      (await import("../saves/list.ts")).printSaves((await loaded(flags)).programs, flags),
    );

  parlor
    .command("resume")
    .description("continue a saved game")
    .argument("[file]", "a save file (default: your latest unfinished game)")
    .option(...JSON_FLAG)
    .option(...PROGRAM_FLAG)
    .examples(
      ["parlor resume", "your latest game"],
      ["parlor resume game.jsonl", "a save from a browser or a friend"],
    )
    .action(async (file: string | undefined, flags: Flags) =>
      (await import("./resume.ts")).resume(await loaded(flags), file, flags),
    );

  parlor
    .command("replay")
    .description("print a saved game's transcript")
    .argument("<file>", "a save file")
    .option(...JSON_FLAG)
    .option(...PROGRAM_FLAG)
    .examples(["parlor replay game.jsonl | less", "read it from the start"])
    .action(async (file: string, flags: Flags) =>
      (await import("./replay.ts")).replay(await loaded(flags), file, flags),
    );
}
