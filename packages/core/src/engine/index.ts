// The engine as the apps use it. Programs use authoring.ts.
export type { ErrorCode } from "../error-codes.ts";
export { KIB, LIMITS, MIB, overLimit } from "../limits.ts";
export {
  catchRefusal,
  type Failure,
  fail,
  type OptionChoice,
  ok,
  type Refusal,
  RefusalError,
  type Result,
  refuse,
  unwrap,
} from "../result.ts";
export { endingOf } from "./ending.ts";
export { MARK_KINDS, type MarkedText, type MarkKind, marked, type Part, spansOf } from "./marks.ts";
export type { OptionJsonSchema } from "./option-kinds.ts";
export { type OptionsJsonSchema, optionsFromText, optionsJsonSchema } from "./options.ts";
export { presentPage, presentTurn } from "./present.ts";
export type { About, Program } from "./program.ts";
export { type Dice, digest, newSeed, seededRandom } from "./random.ts";
export { readHeader, readOrigin } from "./read-save.ts";
export { readTurn } from "./read-turn.ts";
export { createRegistry, type ProgramEntry, type Registry } from "./registry.ts";
export { replaySave } from "./replay.ts";
export { openSave, resumeSession, TORN_NOTE } from "./resume.ts";
export { headerLine, turnLine } from "./save.ts";
export { type Cell, type Scene, TONES, type Tone } from "./scene.ts";
export { emitHistory, localSeat, type Seat, TYPE_AHEAD_MS } from "./seat.ts";
export { type Session, startSession } from "./session.ts";
export { advance, blankSnapshot, type Snapshot, type Turn } from "./snapshot.ts";
export { begin, firstTurn, type Input, type Stepped, step } from "./step.ts";
export type { Choice, Narration, Outcome, Prompt, Update, UpdateEvent } from "./update.ts";
export { PROMPT_KINDS } from "./update.ts";
