// Loads and guards programs that are not built in.
export { PROGRAM_ID } from "./definition.ts";
export { ProgramFault } from "./fault.ts";
export { unguarded } from "./guard.ts";
export { placeOfSyntaxError, withProgramFiles } from "./load.ts";
export { AUTHORING_SPECIFIER } from "./module.ts";
