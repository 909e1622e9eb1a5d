import { isCancel, select } from "@clack/prompts";
import type { About } from "@parlor/core/engine";
import type { Catalog } from "../catalog.ts";
import { EXIT } from "../failure.ts";
import { latestUnfinished, nameOf, progressOf, timeOf } from "../saves/list.ts";
import { playProgram } from "./play.ts";
import { resume } from "./resume.ts";
import { findTarget } from "./target.ts";

const MAX_UNFINISHED = 5;

interface MenuItem {
  label: string;
  hint: string;
  value: () => Promise<void>;
}

/** Bare `parlor`: offers the unfinished games and the programs. */
export async function pickAndPlay(catalog: Catalog): Promise<void> {
  const unfinished = (await latestUnfinished(catalog.programs, MAX_UNFINISHED)).map((save): MenuItem => {
    return {
      label: `Continue ${nameOf(save)} (${progressOf(save)})`,
      hint: timeOf(save),
      value: () => resume(catalog, save.file, {}),
    };
  });
  const programs = catalog.programs.entries.map(
    (entry): MenuItem => ({
      label: entry.title,
      hint: entry.summary,
      value: () => startFresh(catalog, entry),
    }),
  );

  await choose("Welcome to Parlor. What will it be?", [...unfinished, ...programs]);
}

/** Someone who picks from a list gives no flags, so a program with presets asks for one. */
async function startFresh(catalog: Catalog, { id, presets }: About): Promise<void> {
  const target = await findTarget(catalog, id);
  if (!presets) return playProgram(target, {});

  const offers = presets.offers.map(({ label, hint, options }) => ({
    label,
    hint,
    value: () => playProgram(target, options),
  }));
  return choose(presets.question, offers);
}

async function choose(message: string, options: MenuItem[]): Promise<void> {
  const chosen = await select({ message, options });
  if (isCancel(chosen)) process.exit(EXIT.interrupted);

  process.stdout.write("\n");
  await chosen();
}
