import fc from "fast-check";
import { convertSequences } from "../src/compute/dna/reader/index.ts";
import { readNumbers } from "../src/compute/stats/reader/index.ts";
import { ok } from "../src/result.ts";

export const optionName = (option, value) => `<${[option, value].join(" ").trim()}>`;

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
  const settings = { operation: "revcomp", optionName, ...options };
  const result = await convertSequences(chunked(input, sizes), settings, (bytes) => {
    written.push(Buffer.from(bytes));
  });
  return result.ok ? ok({ ...result.value, text: Buffer.concat(written).toString() }) : result;
}

export async function read(input, options = {}, sizes = undefined) {
  const result = await readNumbers(chunked(input, sizes), { optionName, ...options });
  if (!result.ok) return result;

  const { sample, notes } = result.value;
  const warnings = notes.filter(({ isWarning }) => isWarning).map(({ text }) => text);
  return ok({ sample, values: sample.sorted().join(" "), notes: notes.map(({ text }) => text), warnings });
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
