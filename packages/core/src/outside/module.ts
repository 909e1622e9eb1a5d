// A program's module, wherever it is loaded: in Node, or in a published page's worker.
import * as authoring from "../authoring.ts";
import type { Program } from "../engine/program.ts";
import { ProgramFault } from "./fault.ts";
import { guard } from "./guard.ts";

export const AUTHORING_SPECIFIER = "parlor/program";

export function moduleUrl(source: string): string {
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`;
}

/** The address of a module that stands for `parlor/program`, so that a program needs no copy of Parlor beside it. */
export function authoringUrl(): string {
  Object.assign(globalThis, { [Symbol.for(AUTHORING_SPECIFIER)]: authoring });
  return moduleUrl(
    `export const { ${Object.keys(authoring)} } = globalThis[Symbol.for("${AUTHORING_SPECIFIER}")];`,
  );
}

/** A module's program, guarded. */
export function programIn(module: { default?: Partial<Program> }, name: string): Program {
  if (typeof module.default?.events?.safeParse !== "function") {
    throw new ProgramFault(name, "its default export must be a program: export default defineProgram({ … })");
  }
  return guard(module.default as Program, name);
}
