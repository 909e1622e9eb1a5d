import type { Extension, ParlorCommand, Play } from "../../catalog.ts";
import { CommandError, EXIT } from "../../failure.ts";
import { refuseDialogueFlags } from "../../flags.ts";

export const crud: Extension = { addCommands: addCrudCommand };

function addCrudCommand(parlor: ParlorCommand, play: Play): void {
  parlor
    .command("crud")
    .description("weigh green crud, which doubles every fifth day")
    .argument("[pounds]", "the starting weight; without it, you are asked")
    .argument("[days]", "how long it grows")
    .option("--table", "list the weight at each doubling")
    .option("--json", "print JSON, with every digit")
    .examples(["parlor crud 10 14", "40 pounds"], ["parlor crud 2.5 30 --table", "every doubling"])
    .action(async (pounds: string | undefined, days: string | undefined, flags: { table?: boolean }) => {
      if (pounds === undefined && !flags.table) return play(flags);
      if (pounds === undefined || days === undefined) {
        throw new CommandError("Give both the pounds and the days, as in `parlor crud 10 14`.", EXIT.usage);
      }

      refuseDialogueFlags(flags, "is for the dialogue, so give no numbers with it");
      (await import("./crud.ts")).printCrud(pounds, days, flags);
    });
}
