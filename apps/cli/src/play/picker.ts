import { isCancel, select } from "@clack/prompts";
import { catalogue } from "@parlor/core/catalogue";
import { EXIT } from "../failure.ts";
import { latestUnfinished, progressOf, timeOf } from "../saves/list.ts";
import { play } from "./commands.ts";
import { resume } from "./resume.ts";

const MOST_UNFINISHED = 5;

interface Offer {
  label: string;
  hint: string;
  value: () => Promise<void>;
}

/** Bare `parlor`: offers the unfinished games and the programs. */
export async function pickAndPlay(): Promise<void> {
  const unfinished = (await latestUnfinished(MOST_UNFINISHED)).map((save): Offer => {
    const title = catalogue.find(({ id }) => id === save.program)?.title ?? "a game";
    return {
      label: `Continue ${title} (${progressOf(save)})`,
      hint: timeOf(save),
      value: () => resume(save.file, {}),
    };
  });
  const programs = catalogue.map(
    ({ id, title, summary }): Offer => ({ label: title, hint: summary, value: () => startFresh(id) }),
  );

  await choose("Welcome to Parlor. What will it be?", [...unfinished, ...programs]);
}

/** Someone who picks from a list has no flags to name an opponent with. */
function startFresh(id: string): Promise<void> {
  if (id !== "rps") return play(id, {});

  return choose("Against whom?", [
    { label: "The computer", hint: "it learns your habits", value: () => play(id, { opponent: "computer" }) },
    {
      label: "A friend at this keyboard",
      hint: "moves are hidden",
      value: () => play(id, { opponent: "local" }),
    },
  ]);
}

async function choose(message: string, options: Offer[]): Promise<void> {
  const chosen = await select({ message, options });
  if (isCancel(chosen)) process.exit(EXIT.interrupted);

  process.stdout.write("\n");
  await chosen();
}
