import { isCancel, select } from "@clack/prompts";
import type { About } from "@parlor/core/engine";
import { EXIT } from "../failure.ts";
import { latestUnfinished, nameOf, progressOf, timeOf } from "../saves/list.ts";
import type { Suite } from "../suite.ts";
import { playProgram } from "./play.ts";
import { resume } from "./resume.ts";
import { findTarget } from "./target.ts";

const MOST_UNFINISHED = 5;

interface Offer {
  label: string;
  hint: string;
  value: () => Promise<void>;
}

/** Bare `parlor`: offers the unfinished games and the programs. */
export async function pickAndPlay(suite: Suite): Promise<void> {
  const unfinished = (await latestUnfinished(suite.programs, MOST_UNFINISHED)).map((save): Offer => {
    return {
      label: `Continue ${nameOf(save)} (${progressOf(save)})`,
      hint: timeOf(save),
      value: () => resume(suite, save.file, {}),
    };
  });
  const programs = suite.programs.entries.map(
    (entry): Offer => ({ label: entry.title, hint: entry.summary, value: () => startFresh(suite, entry) }),
  );

  await choose("Welcome to Parlor. What will it be?", [...unfinished, ...programs]);
}

/** Someone who picks from a list gives no flags, so a program with presets asks for one. */
async function startFresh(suite: Suite, { id, presets }: About): Promise<void> {
  const target = await findTarget(suite, id);
  if (!presets) return playProgram(target, {});

  const offers = presets.offers.map(({ label, hint, options }) => ({
    label,
    hint,
    value: () => playProgram(target, options),
  }));
  return choose(presets.question, offers);
}

async function choose(message: string, options: Offer[]): Promise<void> {
  const chosen = await select({ message, options });
  if (isCancel(chosen)) process.exit(EXIT.interrupted);

  process.stdout.write("\n");
  await chosen();
}
