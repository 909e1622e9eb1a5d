// The browser's own DecompressionStream stops at a gzip file's first member, and bgzip writes thousands.
import type { Inflate, ZStream } from "pako";
import { fail, type Refusal, refuse } from "../../result.ts";
import { type Chunks, peek } from "./blocks.ts";
import { fileType, SIGNATURE_BYTES } from "./file-type.ts";

/** Data may expand a thousandfold, so only this much is unpacked at once. */
const PIECE_BYTES = 1 << 16;
const GZIP_ONLY = { windowBits: 31 };

export const DAMAGED_GZIP: Refusal = fail(
  "unreadable_file",
  "This gzip file is cut short or damaged. Download it again, or unpack it first.",
);

/** A file's bytes, unpacked if they are gzip. Node passes its own `unpack`, which is quicker. */
export async function* unpacked(source: Chunks, unpack = gunzip): AsyncGenerator<Uint8Array> {
  const { start, all } = await peek(source, SIGNATURE_BYTES);
  yield* fileType(start) === "gz" ? unpack(all) : all;
}

/** Unpacks every member of a gzip file, given in slices of any size. Zeros after the last are padding. */
async function* gunzip(slices: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { Inflate } = await import("pako");
  const pieces: Uint8Array[] = [];
  let inflate: Inflate | undefined;
  let stream: ZStream | undefined;
  let isInPadding = false;

  /** Returns the rest of the piece, which pako treats as padding. */
  function push(piece: Uint8Array): Uint8Array {
    if (isInPadding || (!inflate && piece[0] === 0)) return piece;

    if (!inflate) {
      inflate = new Inflate(GZIP_ONLY);
      inflate.onData = (chunk) => pieces.push(chunk);
      inflate.onStart = (started) => {
        stream = started;
      };
    }
    if (!inflate.push(piece)) refuse(DAMAGED_GZIP);
    // When a gzip member ends exactly where the piece does, pako finishes, and the next needs a new `Inflate`.
    if (inflate.ended) inflate = undefined;
    return piece.subarray(piece.length - (stream?.avail_in ?? 0));
  }

  for await (const slice of slices) {
    for (let at = 0; at < slice.length; at += PIECE_BYTES) {
      const rest = push(slice.subarray(at, at + PIECE_BYTES));
      if (rest.some((byte) => byte !== 0)) refuse(DAMAGED_GZIP);

      isInPadding ||= rest.length > 0;
      yield* pieces.splice(0);
    }
  }
  if (inflate) refuse(DAMAGED_GZIP);
}
