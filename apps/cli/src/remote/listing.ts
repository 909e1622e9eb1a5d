import { createClient, type ProgramListing } from "@parlor/client";
import type { OptionsJsonSchema } from "@parlor/core/engine";
import { listed, quote } from "@parlor/core/text";
import { CommandError, EXIT, unwrap } from "../failure.ts";
import { serverUrl } from "./server-url.ts";

/** What a server says of one of its programs. */
export async function listedProgram(
  address: string,
  id: string,
): Promise<Pick<ProgramListing, "id" | "kind"> & { options: OptionsJsonSchema }> {
  const programs = unwrap(await createClient(serverUrl(address)).programs());
  const found = programs.find((program) => program.id === id);
  if (found) return { id, kind: found.kind, options: { properties: {}, ...found.options } };

  const ids = programs.map((program) => program.id);
  throw new CommandError(`That server has no program ${quote(id)}. Choose ${listed(ids, "or")}.`, EXIT.usage);
}
