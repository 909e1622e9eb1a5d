import type { Program } from "../engine/program.ts";
import { describeThrown, ProgramFault } from "../outside/fault.ts";
import { authoringUrl, moduleUrl, programIn } from "../outside/module.ts";
import type { Publication } from "./page.ts";

/** Runs a published module's code, so call this only where that can do no harm. */
export async function loadPublished({ name, pieces }: NonNullable<Publication["module"]>): Promise<Program> {
  // The last line gives the module its name in stack traces.
  const source = `${pieces.join(JSON.stringify(authoringUrl()))}\n//# sourceURL=${encodeURIComponent(name)}`;
  const module = await import(/* @vite-ignore */ moduleUrl(source)).catch((thrown) => {
    throw new ProgramFault(
      name,
      `loading it threw ${describeThrown(thrown).replace(/data:text\S+/g, "parlor/program")}`,
    );
  });
  return programIn(module, name);
}
