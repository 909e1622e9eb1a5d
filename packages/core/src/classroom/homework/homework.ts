import { newSeed, seededRandom } from "../../engine/index.ts";
import { parseOptions } from "../../engine/options.ts";
import { drawStrand, QUESTIONS, type QuestionType, quiz } from "../../programs/quiz/index.ts";
import { ok, type Result } from "../../result.ts";
import { classTitle } from "../rules.ts";

const SEED_LENGTH = 10;

/** These four identify a homework. Everyone who does it gets the same strands. */
export interface Homework {
  /** Null for a quiz that was handed in without having been set. */
  title: string | null;
  seed: string;
  length: number;
  /** In the menu's order. */
  questions: QuestionType[];
}

export function newHomework({ title, length, questions }: Omit<Homework, "seed">): Result<Homework> {
  const cleaned = classTitle(title ?? "");
  if (!cleaned.ok) return cleaned;
  const options = parseOptions(quiz, { length, questions });
  if (!options.ok) return options;
  return ok({
    title: cleaned.value ?? "DNA homework",
    seed: newSeed().slice(0, SEED_LENGTH),
    length,
    questions,
  });
}

export function homeworkId({ title, seed, length, questions }: Homework): string {
  return digest(JSON.stringify([title, seed, length, questions]));
}

/** A short id for a text. Stored results are kept under these ids, so this must never change. */
export function digest(text: string): string {
  const roll = seededRandom(text)("digest");
  return Array.from({ length: 16 }, () => roll(0, 15).toString(16)).join("");
}

export interface WorksheetQuestion {
  type: QuestionType;
  shown: string;
  answer: string;
}

/** Questions for paper, taking each type in turn. They are the strands that the link gives. */
export function worksheet({ seed, length, questions }: Homework, count: number): WorksheetQuestion[] {
  return Array.from({ length: count }, (_, index) => {
    const type = questions[index % questions.length] as QuestionType;
    const strand = drawStrand(seededRandom(seed), type, length, Math.floor(index / questions.length));
    return { type, shown: QUESTIONS[type].shown(strand), answer: QUESTIONS[type].solve(strand) };
  });
}
