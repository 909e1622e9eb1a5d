// Loads and guards programs that are not built in.
export { ProgramFault } from "./fault.ts";
export { withProgramFiles } from "./load.ts";
