import { digest, newSeed, seededRandom } from "../../engine/index.ts";
import { parseOptions } from "../../engine/options.ts";
import { overLimit } from "../../limits.ts";
import {
  drawStrand,
  type Homework,
  offeredBy,
  QUESTIONS,
  type QuestionType,
  quiz,
} from "../../programs/quiz/index.ts";
import { ok, type Result } from "../../result.ts";
import { grouped } from "../../text/wording.ts";
import { classTitle } from "../rules.ts";
import { HOMEWORK_LIMITS } from "./limits.ts";

const ID_LENGTH = 10;

export function newHomework({ title, ...settings }: Omit<Homework, "id" | "seed">): Result<Homework> {
  const cleaned = classTitle(title ?? "");
  if (!cleaned.ok) return cleaned;
  const options = parseOptions(quiz, settings);
  if (!options.ok) return options;

  const questions = offeredBy(settings.questions);
  const bases = (settings.each ?? 1) * questions.length * settings.length;
  if (bases > HOMEWORK_LIMITS.setBases) {
    const limit = `A hand-in holds ${grouped(HOMEWORK_LIMITS.setBases)} bases, and this homework has ${grouped(bases)}.`;
    return overLimit(`${limit} Set fewer questions, or shorter strands.`);
  }
  return ok({
    ...settings,
    title: cleaned.value ?? "DNA homework",
    questions,
    id: newSeed().slice(0, ID_LENGTH),
  });
}

/** What hand-ins are grouped and stored by. It covers the settings, so an easier copy of a link is another homework. */
export function homeworkKey({ title, seed, length, questions, each, mistake, id }: Homework): string {
  const later = id || each || mistake ? [id, each, mistake] : [];
  return digest(JSON.stringify([title, seed, length, questions, ...later]));
}

export interface WorksheetQuestion {
  type: QuestionType;
  shown: string;
  answer: string;
}

/** Questions for paper, taking each type in turn. */
export function worksheet(
  { length, questions, mistake }: Homework,
  seed: string,
  count: number,
): WorksheetQuestion[] {
  return Array.from({ length: count }, (_, index) => {
    const type = questions[index % questions.length] as QuestionType;
    const strand = drawStrand(
      seededRandom(seed),
      type,
      length,
      Math.floor(index / questions.length),
      mistake,
    );
    return { type, shown: QUESTIONS[type].shown(strand), answer: QUESTIONS[type].solve(strand) };
  });
}
