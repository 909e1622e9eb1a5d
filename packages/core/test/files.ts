import fc from "fast-check";
import { convertSequences } from "../src/compute/dna/reader/index.ts";
import { readNumbers } from "../src/compute/stats/reader/index.ts";
import { ok } from "../src/result.ts";

/** Bytes in chunks of the sizes given, over and over. One buffer holds each in turn, as a file reader's does. */
export function* chunked(input, sizes = [Number.POSITIVE_INFINITY]) {
  const bytes = Buffer.from(input);
  const buffer = new Uint8Array(bytes.length);
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    const chunk = bytes.subarray(at, at + sizes[turn % sizes.length]);
    buffer.set(chunk);
    yield buffer.subarray(0, chunk.length);
    buffer.fill(0, 0, chunk.length);
    at += chunk.length;
  }
}

export async function convert(input, options = {}, sizes = undefined) {
  const written = [];
  const settings = { operation: "revcomp", ...options };
  const result = await convertSequences(chunked(input, sizes), settings, (bytes) => {
    written.push(Buffer.from(bytes));
  });
  return result.ok ? ok({ ...result.value, text: Buffer.concat(written).toString() }) : result;
}

export async function read(input, options = {}, sizes = undefined) {
  const result = await readNumbers(chunked(input, sizes), options);
  if (!result.ok) return result;

  const { sample, notes } = result.value;
  return ok({ sample, values: sample.sorted().join(" "), notes });
}

export const chunkSizes = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1, maxLength: 5 });

/** One of the samples, with a few stretches replaced by the pieces or by any byte. */
export function damaged(samples, pieces) {
  const piece = fc.oneof(fc.constantFrom(...pieces), fc.uint8Array({ maxLength: 2 }));
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), piece), { minLength: 1, maxLength: 5 });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) =>
    changes.reduce((bytes, [place, removed, added]) => {
      const at = place % (bytes.length + 1);
      return Buffer.concat([bytes.subarray(0, at), Buffer.from(added), bytes.subarray(at + removed)]);
    }, Buffer.from(sample)),
  );
}

export function utf16(text, order = "le") {
  const bytes = Buffer.from(text, "utf16le");
  return order === "le" ? bytes : bytes.swap16();
}

/**
 * Follows every choice of every question, breadth first, until `isWanted` accepts the figures. Returns the options that
 * gave them, or undefined. It throws if a choice leads back to its own question.
 */
export async function optionsThatGive(input, isWanted, options = {}, maxReads = 400) {
  const queue = [{ options, question: undefined }];
  const seen = new Set();
  for (const { options: tried, question } of queue) {
    const key = JSON.stringify(Object.entries(tried).sort());
    if (seen.has(key) || seen.size === maxReads) continue;
    seen.add(key);

    const result = await read(input, tried);
    if (result.ok && isWanted(result.value)) return tried;
    const asked = JSON.stringify(result.error);
    if (!result.ok && asked === question) throw new Error(`${key} led back to ${asked}`);
    for (const choice of result.error?.choices ?? [])
      queue.push({ options: { ...tried, ...choice.options }, question: asked });
  }
  return undefined;
}
