export type { StudentAnswer, StudentAnswers } from "../classroom/results.ts";
export { readJoinCode } from "./join-code.ts";
export type * from "./messages.ts";
export * from "./wire.ts";
