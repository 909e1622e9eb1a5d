import type { Dice, Part, Result } from "../../../authoring.ts";
import type { Column } from "../align.ts";
import type { Diagram } from "../diagram.ts";

/**
 * All that the quiz knows about one type of question. To add a type, write one of these and list it in index.ts.
 * A question is stored as its `strand`, from which both what is shown and the answer follow.
 */
export interface QuestionRules {
  /** Its number on the menu, which is the same whichever others are offered. */
  number: number;
  label: string;
  points: number;
  task: Phrase;
  /** What introduces each strand, if not "Reverse this strand", with its own label. */
  ask?: string;
  /** A strand to show the task on. */
  example: string;
  /** The labels on the two ends of each strand that is shown. */
  ends?: [string, string];
  /** What an answer is made of, and how many more of those a given answer has than the right one. */
  unit: string;
  surplus(given: string, expected: string): number;
  /** The keys that a phone offers. */
  keys: string;
  /** The only answers, if they are words to choose from. */
  choices?: readonly string[];
  usesCodonTable?: boolean;
  /** The answer has a base for each base shown, to be read off from the `left` or from the `right`. */
  readsFrom?: "left" | "right";
  /** The rest of its help, after the task. */
  help: Part[];

  draw(roll: Dice, length: number): string;
  /** Whether `draw` could have given a stored strand. */
  isDrawn(strand: string, length: number): boolean;
  /** One strand, or two with a space between. */
  shown(strand: string): string;
  solve(strand: string): string;
  /** What was shown, from the right answer. If that cannot be told, each answer stores it. */
  strandFromAnswer?(expected: string): string;
  /** An answer in the form that `solve` gives. One that cannot be read is refused, and so costs nothing. */
  parse(text: string, expected: string): Result<string>;

  /** By diagnosis. A wrong answer gets the first that fits it, and if none does it is a slip. */
  misconceptions: Record<string, Misconception>;
  lineUp(answer: WrongAnswer): Column[];
  /** Merges the columns that an explanation speaks of together. */
  group?(columns: Column[]): Column[];
  /** Why a column's right answer is right, as in "G pairs with C". `place` counts the right answer's pieces from 1. */
  explanation(column: Column, place: number): Part[];
  /** Marks an answer, or a piece of one, in a text. */
  mark(answer: string): Part;
  /** The worked answer, which follows every attempt. */
  diagram?(shown: string): Diagram;
}

/** Plain words, or words with their bases marked so that a browser's translator leaves those alone. */
export type Phrase = string | Part[];

export interface Wording {
  /** Completes "you …" or "9 students …". It is plain text, so it names a base in words. */
  description: string;
  /** What the student is told after the mistake. */
  lesson: Phrase;
}

export interface Misconception extends Wording {
  /** What someone who holds it would answer. Practice is aimed at strands on which none of these is right. */
  answers(strand: string): string[];
  /** Recognises it in a wrong answer, if it has more forms than `answers` lists. */
  fits?(strand: string, given: string, expected: string): boolean;
  /** The diagnosis that another question has for this same misconception. */
  sameAs?: string;
}

export interface WrongAnswer {
  shown: string;
  expected: string;
  given: string;
  diagnosis: string | null;
}
