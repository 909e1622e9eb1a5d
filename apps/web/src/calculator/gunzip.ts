// A gzip file may be several joined together, as bgzip and sequencers write them. A browser unpacks only one
// at a time, so the file is cut wherever another begins.

type Bytes = Uint8Array<ArrayBuffer>;

interface Piece {
  bytes: Bytes;
  isStart: boolean;
}

const HEADER_BYTES = 10;

export class DamagedGzip extends Error {}

export async function isGzip(file: Blob): Promise<boolean> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  return first === 0x1f && second === 0x8b;
}

/** Unpacks every member of a gzip file, given in slices of any size. */
export async function* gunzip(slices: AsyncIterable<Bytes>): AsyncGenerator<Uint8Array> {
  const pieces = cutAtHeaders(slices);
  let next = await pieces.next();

  async function pull(member: ReadableStreamDefaultController<Bytes>): Promise<void> {
    if (!next.done) member.enqueue(next.value.bytes);
    next = await pieces.next();
    if (next.done || next.value.isStart) member.close();
  }

  while (!next.done) {
    const reader = new ReadableStream({ pull }).pipeThrough(new DecompressionStream("gzip")).getReader();
    try {
      for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value;
    } catch {
      throw new DamagedGzip();
    }
  }
}

async function* cutAtHeaders(slices: AsyncIterable<Bytes>): AsyncGenerator<Piece> {
  let rest: Bytes = new Uint8Array();

  for await (const slice of slices) {
    const bytes = new Uint8Array(rest.length + slice.length);
    bytes.set(rest);
    bytes.set(slice, rest.length);

    // A header that begins in the last few bytes ends in the next slice.
    const end = Math.max(bytes.length - HEADER_BYTES + 1, 0);
    for (let from = 0; from < end; ) {
      const to = nextHeader(bytes, from + 1) ?? end;
      yield { bytes: bytes.subarray(from, to), isStart: isHeader(bytes, from) };
      from = to;
    }
    rest = bytes.subarray(end);
  }
  yield { bytes: rest, isStart: false };
}

function nextHeader(bytes: Bytes, from: number): number | undefined {
  for (let at = bytes.indexOf(0x1f, from); at >= 0; at = bytes.indexOf(0x1f, at + 1)) {
    if (isHeader(bytes, at)) return at;
  }
  return undefined;
}

/**
 * Packed data looks like this by chance about once in 100 GB. A cut there leaves a member unfinished, so the
 * file is refused and never misread.
 */
function isHeader(bytes: Bytes, at: number): boolean {
  if (bytes[at] !== 0x1f || bytes[at + 1] !== 0x8b || bytes[at + 2] !== 8) return false;

  const [flags = 0, effort = 0, system] = [3, 8, 9].map((offset) => bytes[at + offset]);
  return system !== undefined && flags < 32 && [0, 2, 4].includes(effort) && (system < 20 || system === 255);
}
