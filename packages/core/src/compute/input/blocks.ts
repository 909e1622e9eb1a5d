import type { ErrorCode } from "../../error-codes.ts";
import { MIB, overLimit } from "../../limits.ts";
import { fail, type OptionChoice, type Refusal, refuse } from "../../result.ts";
import { grouped } from "../../text/wording.ts";
import { INPUT_LIMITS } from "./limits.ts";

/** Refuses a line of the input. With `choices`, the refusal is a question. */
export function refuseLine(
  line: number,
  code: ErrorCode,
  message: string,
  choices: OptionChoice[] = [],
): never {
  refuse(fail(code, `Line ${grouped(line)}: ${message}`, { line, ...(choices.length > 0 && { choices }) }));
}

/** A file's bytes, in pieces of any size. A chunk may be overwritten once the next is requested. */
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export const LINE_FEED = 0x0a;

/** Reads ahead by `enough` bytes, or until that function returns true. `all` then yields the source from its start. */
export async function peek(
  chunks: Chunks,
  enough: number | ((chunk: Uint8Array) => boolean),
): Promise<{ start: Uint8Array; all: AsyncGenerator<Uint8Array> }> {
  const source = (async function* (): AsyncGenerator<Uint8Array> {
    yield* chunks;
  })();
  const seen: Uint8Array[] = [];
  let size = 0;
  for (let next = await source.next(); !next.done; next = await source.next()) {
    seen.push(new Uint8Array(next.value));
    size += next.value.length;
    if (typeof enough === "number" ? size >= enough : enough(next.value)) break;
  }

  async function* all(): AsyncGenerator<Uint8Array> {
    yield* seen.splice(0);
    yield* source;
  }
  return { start: joinBytes(seen), all: all() };
}

/** Reads a whole source. One of more than `limit` bytes gives the refusal, without being read to its end. */
export async function readWhole(chunks: Chunks, limit: number, refusal: Refusal): Promise<Uint8Array> {
  const { start } = await peek(chunks, limit + 1);
  return start.length > limit ? refuse(refusal) : start;
}

/**
 * Splits text chunks again so that each ends with a line feed. Only a line that crosses chunks is copied.
 * A line longer than `cutPast` bytes is yielded in pieces. Without that, one past the limit is refused with the `advice`.
 */
export async function* lineBlocks(
  chunks: Chunks,
  { cutPast = Number.POSITIVE_INFINITY, advice = "" }: { cutPast?: number; advice?: string } = {},
): AsyncGenerator<Uint8Array> {
  const unfinished: Uint8Array[] = [];
  let held = 0;

  for await (const chunk of chunks) {
    const end = chunk.lastIndexOf(LINE_FEED) + 1;
    if (end === 0 && held + chunk.length > cutPast) {
      if (held > 0) yield joinBytes(unfinished.splice(0));
      held = 0;
      yield chunk;
      continue;
    }

    const first = held > 0 ? chunk.indexOf(LINE_FEED) + 1 : 0;
    if (first > 0) {
      yield joinBytes([...unfinished.splice(0), chunk.subarray(0, first)]);
      held = 0;
    }
    if (end > first) yield chunk.subarray(first, end);
    if (end < chunk.length) unfinished.push(new Uint8Array(chunk.subarray(end)));

    held += chunk.length - end;
    if (held > INPUT_LIMITS.lineBytes) {
      refuse(overLimit(`A line is limited to ${INPUT_LIMITS.lineBytes / MIB} MiB. ${advice}`));
    }
  }
}

export function joinBytes(parts: Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0] as Uint8Array;

  const joined = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}
