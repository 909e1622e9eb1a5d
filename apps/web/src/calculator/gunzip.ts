// The browser's own DecompressionStream stops at a gzip file's first member, and bgzip writes thousands.
import type { Inflate, ZStream } from "pako";

/** Data may expand a thousandfold, so only this much is unpacked at once. */
const PIECE_BYTES = 1 << 16;
const GZIP_ONLY = { windowBits: 31 };

export class DamagedGzip extends Error {}

export async function isGzip(file: Blob): Promise<boolean> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  return first === 0x1f && second === 0x8b;
}

/** Unpacks every member of a gzip file, given in slices of any size. Zeros after the last are padding. */
export async function* gunzip(slices: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { Inflate } = await import("pako");
  const unpacked: Uint8Array[] = [];
  let inflate: Inflate | undefined;
  let stream: ZStream | undefined;
  let isInPadding = false;

  /** Returns the rest of the piece, which pako treats as padding. */
  function push(piece: Uint8Array): Uint8Array {
    if (isInPadding || (!inflate && piece[0] === 0)) return piece;

    if (!inflate) {
      inflate = new Inflate(GZIP_ONLY);
      inflate.onData = (chunk) => unpacked.push(chunk);
      inflate.onStart = (started) => {
        stream = started;
      };
    }
    if (!inflate.push(piece)) throw new DamagedGzip();
    // When a gzip member ends exactly where the piece does, pako finishes, and the next needs a new `Inflate`.
    if (inflate.ended) inflate = undefined;
    return piece.subarray(piece.length - (stream?.avail_in ?? 0));
  }

  for await (const slice of slices) {
    for (let at = 0; at < slice.length; at += PIECE_BYTES) {
      const rest = push(slice.subarray(at, at + PIECE_BYTES));
      if (rest.some((byte) => byte !== 0)) throw new DamagedGzip();

      isInPadding ||= rest.length > 0;
      yield* unpacked.splice(0);
    }
  }
  if (inflate) throw new DamagedGzip();
}
