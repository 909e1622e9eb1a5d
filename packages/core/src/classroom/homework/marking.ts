import { type Chunks, textChunks } from "../../compute/input/index.ts";
import { begin, step } from "../../engine/index.ts";
import { MIB, overLimit } from "../../limits.ts";
import { quiz } from "../../programs/quiz/index.ts";
import { catchRefusal, fail, ok, type Result, refuse } from "../../result.ts";
import { answerIn } from "../answers.ts";
import type { UntimedAnswer } from "../results.ts";
import { addTurn, BLANK_TALLY, type Tally } from "../tally.ts";
import { codeLength, DAMAGED, readHandIn } from "./hand-in.ts";
import { digest, type Homework, homeworkId } from "./homework.ts";
import { HOMEWORK_LIMITS } from "./limits.ts";

export interface MarkedHandIn {
  /** The same for the same work, however it was sent. */
  id: string;
  code: string;
  homework: Homework;
  tally: Tally;
  answers: UntimedAnswer[];
}

/** Replays a hand-in's inputs on its seed. */
export function markHandIn(code: string): Result<MarkedHandIn> {
  const handIn = readHandIn(code);
  if (!handIn.ok) return handIn;
  const { title, seed, length, questions, name, inputs } = handIn.value;

  let stepped = begin(quiz, { seed, options: { name, length, questions } });
  let tally = BLANK_TALLY;
  const answers: UntimedAnswer[] = [];
  for (const text of [...inputs, undefined]) {
    if (!stepped.ok) return DAMAGED;
    const { snapshot, turn } = stepped.value;
    tally = addTurn(tally, turn);
    const answer = answerIn(turn);
    if (answer) answers.push(answer);
    if (text !== undefined) stepped = step(snapshot, { seat: 0, text });
  }
  const id = digest(JSON.stringify([title, seed, length, questions, name, inputs]));
  return ok({ id, code, homework: { title, seed, length, questions }, tally, answers });
}

/** Marks each hand-in in a text file, in order. A failure has its line, unless it concerns the whole file. */
export async function* markFile(source: Chunks): AsyncGenerator<Result<MarkedHandIn>> {
  const text = await catchRefusal(() => readText(source));
  if (!text.ok) return yield text;

  let isEmpty = true;
  for (const { code, line } of findCodes(text.value)) {
    isEmpty = false;
    const marked = markHandIn(code);
    yield marked.ok ? marked : fail(marked.error.code, marked.error.message, { line });
  }
  if (isEmpty) yield fail("no_values", 'There is no hand-in here. Each is a link with "#handin=" in it.');
}

/** Only the links matter, and they are ASCII, so every encoding but UTF-16 can be read as UTF-8. */
async function readText(source: Chunks): Promise<string> {
  const decoder = new TextDecoder();
  let text = "";
  for await (const chunk of textChunks(source)) {
    text += decoder.decode(chunk);
    if (text.length > HOMEWORK_LIMITS.fileBytes)
      refuse(overLimit(`A file of hand-ins is limited to ${HOMEWORK_LIMITS.fileBytes / MIB} MiB.`));
  }
  return text;
}

/**
 * Mail may wrap a link anywhere, and a saved mail has "=3D" for "=". A mail filter may put the link inside its own,
 * with "#" and "=" escaped.
 */
const CODE_START = new RegExp(
  ["(?:#|%23)", ..."handin", "(?:=3D(?==?\\n|\\d)|=|%3D)"].join("(?:=?\\n[> ]{0,20})?"),
  "gi",
);
/** A stretch of a code, and any line break after it, with the marks that mail adds there. */
const CODE_PIECE = /([\w-]*)((?:=?\n|%0A|%20| )(?:[\n >]|%20|%3E){0,20})?/y;

function* findCodes(text: string): Generator<{ code: string; line: number }> {
  let line = 1;
  let counted = 0;
  for (const { index, 0: start } of text.matchAll(CODE_START)) {
    for (; counted < index; counted++) if (text[counted] === "\n") line++;

    let code = "";
    const pieces = new RegExp(CODE_PIECE);
    pieces.lastIndex = index + start.length;
    for (
      let isWrapped = true;
      isWrapped && code.length < Math.min(codeLength(code), HOMEWORK_LIMITS.packedCharacters + 1);
    ) {
      const [, piece, lineBreak] = pieces.exec(text) as RegExpExecArray;
      code += piece;
      isWrapped = lineBreak !== undefined;
    }
    yield { code: code.slice(0, codeLength(code)), line };
  }
}

export interface HandInGroup {
  homework: Homework;
  handIns: MarkedHandIn[];
}

/** Sorts hand-ins by their homework, and keeps one of each that was sent more than once. */
export function groupHandIns(handIns: readonly MarkedHandIn[]): HandInGroup[] {
  const groups = new Map<string, HandInGroup>();
  for (const handIn of new Map(handIns.map((each) => [each.id, each])).values()) {
    const id = homeworkId(handIn.homework);
    const group = groups.get(id) ?? { homework: handIn.homework, handIns: [] };
    group.handIns.push(handIn);
    groups.set(id, group);
  }
  return [...groups.values()];
}
