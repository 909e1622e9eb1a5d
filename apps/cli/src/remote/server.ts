import { createClient, type ProgramListing } from "@parlor/client";
import { type OptionsJsonSchema, unwrap } from "@parlor/core/engine";
import { listed, quote } from "@parlor/core/text";
import { CommandError, EXIT } from "../failure.ts";

/** Finds a program in a server's listing. */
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

/** The address given to `--server`, with its scheme. */
export function serverUrl(address: string): string {
  const url = address.includes("://") ? address : `http://${address}`;
  if (/^https?:/i.test(url) && URL.canParse(url)) return url;
  throw new CommandError(
    `--server takes an address such as http://localhost:3000, not ${quote(address)}.`,
    EXIT.usage,
  );
}
