export type { StudentAnswer, StudentAnswers } from "../classroom/results.ts";
export { ERROR_CODES } from "../error-codes.ts";
export type * from "./messages.ts";
export * from "./wire.ts";
export { readJoinCode } from "./wire.ts";
