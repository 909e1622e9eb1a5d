// Sets a homework, plays its link, and hands it in.
import { handInCode, linkTo, newHomework } from "@parlor/core/classroom/homework";
import {
  createRegistry,
  optionsFromText,
  optionsJsonSchema,
  readHeader,
  type Session,
  unwrap,
} from "@parlor/core/engine";
import {
  type Homework,
  homeworkFragment,
  homeworkInFragment,
  type QuizOptions,
  quiz,
} from "@parlor/core/programs/quiz";
import { quote } from "@parlor/core/text";
import { CommandError, usageError } from "../../failure.ts";
import { openFile, ProgramMissing } from "../../saves/open.ts";
import { DEFAULT_SITE, siteOf } from "../../site.ts";
import { note, printJson } from "../../terminal.ts";

export function printHomework(flags: Record<string, string> & { server: string }): void {
  const site = siteOf(flags.server).replace(/\/$/, "");
  const settings = optionsFromText(optionsJsonSchema(quiz), flags) as unknown as Homework;
  process.stdout.write(`${site}/play/quiz${homeworkFragment(unwrap(newHomework(settings), usageError))}\n`);
}

export function flagsInLink(link: string): Record<string, string> | undefined {
  const found = homeworkInFragment(link);
  if (!found) return undefined;
  // A link gives only the quiz's own options. It must not name a file or a server.
  const names = [...Object.keys(quiz.options.shape), "seed"];
  const options = Object.entries(unwrap(found, usageError)).filter(([name]) => names.includes(name));
  return {
    ...Object.fromEntries(options),
    site: siteOf(link.trim().replace(/\/play\/quiz.*|#.*/s, "") || DEFAULT_SITE),
  };
}

export function printOwnHandIn(session: Session, { json }: { json?: boolean | undefined }): void {
  const handIn = linkFor(session.save(), "This cannot be handed in");
  if (json) printJson({ handIn });
  else
    process.stdout.write(
      `\nThis is your hand-in. Nothing has been sent yet: send it to your teacher.\n${handIn}\n`,
    );
}

export async function printHandIn(path: string, { server }: { server?: string }): Promise<void> {
  const site = server && siteOf(server);
  const opened = await openFile(createRegistry([{ ...quiz, load: async () => quiz }]), path).catch(
    (error) => {
      throw error instanceof ProgramMissing
        ? new CommandError(`${path} is a save of ${quote(error.program)}, and not of the quiz.`)
        : error;
    },
  );
  if ("seat" in opened)
    throw new CommandError(
      `${path} is a seat on a server. Only a quiz that was saved here can be handed in.`,
    );
  opened.notes.forEach(note);
  process.stdout.write(`${linkFor(opened.text, path, site)}\n`);
}

function linkFor(save: string, errorPrefix: string, site?: string): string {
  const code = unwrap(handInCode(save), ({ message }) => new CommandError(`${errorPrefix}: ${message}`));
  return linkTo(code, site ?? siteOf((unwrap(readHeader(save)).options as QuizOptions).site ?? DEFAULT_SITE));
}
