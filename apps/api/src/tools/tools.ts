// Each tool's handler. They run in a child process.
import { crudWeight } from "@parlor/core/compute/crud";
import { convertText } from "@parlor/core/compute/dna/reader";
import { summarizeText } from "@parlor/core/compute/stats/reader";
import { ok, type Result } from "@parlor/core/engine";
import type { infer as Shape } from "zod";
import type * as wire from "./schemas.ts";

type Reply<Schema> = Promise<Result<Shape<Schema>>>;

const TOOLS = {
  async dna({
    sequence,
    ...options
  }: Shape<typeof wire.dnaRequestSchema>): Reply<typeof wire.dnaReplySchema> {
    const converted = await convertText(sequence, options);
    if (!converted.ok) return converted;
    return ok({ result: converted.value.text, notes: ifAny(converted.value.notes) });
  },

  async stats({
    text,
    column,
    missing = [],
    ...flags
  }: Shape<typeof wire.statsRequestSchema>): Reply<typeof wire.summarySchema> {
    const options = {
      ...flags,
      column: column?.toString(),
      missing: [missing].flat().map(String),
    };
    const summarized = await summarizeText(text, options);
    if (!summarized.ok) return summarized;
    return ok({ ...summarized.value.summary, notes: ifAny(summarized.value.notes) });
  },

  async crud({ pounds, days }: Shape<typeof wire.crudRequestSchema>): Reply<typeof wire.crudReplySchema> {
    const weight = crudWeight(pounds, days);
    return weight.ok ? ok({ pounds: weight.value }) : weight;
  },
};

export type ToolName = keyof typeof TOOLS;

export const toolJobs = {
  /** The reply is serialised here, since writing 16 MiB of JSON would block the main thread. */
  async useTool(name: ToolName, request: unknown): Promise<Result<Uint8Array<ArrayBuffer>>> {
    const reply = await TOOLS[name](request as never);
    return reply.ok ? ok(new TextEncoder().encode(JSON.stringify(reply.value))) : reply;
  },
};

function ifAny(notes: string[]): string[] | undefined {
  return notes.length > 0 ? notes : undefined;
}
