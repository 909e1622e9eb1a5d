// The public surface of `parlor/program`, which the built-in programs are written with too.
export { pick } from "./engine/choices.ts";
export { type Definition, defineProgram, type OptionsOf } from "./engine/define.ts";
export type { EventOf } from "./engine/events.ts";
export * as field from "./engine/fields.ts";
export { type MarkedText, marked, type Part } from "./engine/marks.ts";
export { choiceOption, fileOption, integerOption, listOption, textOption } from "./engine/option-kinds.ts";
export type { About, Program } from "./engine/program.ts";
export type { Dice, Random } from "./engine/random.ts";
export type { Cell, Scene } from "./engine/scene.ts";
export type { Choice, Narration, NarrationOf, Outcome, Prompt } from "./engine/update.ts";
export type { ErrorCode } from "./error-codes.ts";
export { overLimit } from "./limits.ts";
export { fail, ok, type Result } from "./result.ts";
export { isInteger } from "./text/integer.ts";
export { cleanName, isCleanName, nameKey } from "./text/name.ts";
export { quote } from "./text/printable.ts";
export { counted, grouped, listed } from "./text/wording.ts";
