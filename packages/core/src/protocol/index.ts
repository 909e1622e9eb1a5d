export { readJoinCode } from "./join-code.ts";
export type * from "./messages.ts";
export * from "./wire.ts";
