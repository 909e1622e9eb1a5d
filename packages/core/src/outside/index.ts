// Running a program that Parlor's own tests have never seen.
export { ProgramFault } from "./fault.ts";
export { withProgramFiles } from "./load.ts";
