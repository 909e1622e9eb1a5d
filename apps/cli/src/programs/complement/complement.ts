import { marked } from "@parlor/core/authoring";
import { complementBothWays, describeComplemented } from "@parlor/core/compute/dna";
import { unwrap } from "@parlor/core/engine";
import { printJson } from "../../terminal.ts";

export function printComplement(strand: string, flags: { json?: boolean }): void {
  const result = unwrap(complementBothWays(strand.trim()));
  if (flags.json) printJson(result);
  else process.stdout.write(`${marked(...describeComplemented(result)).text}\n`);
}
