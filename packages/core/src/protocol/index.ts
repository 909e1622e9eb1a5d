export type * from "./messages.ts";
export * from "./wire.ts";
