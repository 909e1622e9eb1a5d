// The inner loops for sequence files, in AssemblyScript. After a change, run `node kernel/build.mjs`.
//
// The loops work on vectors of 16 bytes, and may read or write up to 64 bytes beyond either end of a range.
// src/compute/dna/reader/workspace.ts lays out the memory, and leaves room for that.
// The kernel knows no pairing: its table is filled from the complement module.

const LINE_FEED: u8 = 0x0a;
const AT_SIGN: u8 = 0x40;
const PLUS: u8 = 0x2b;

/**
 * The translation of each byte from 0x20 to 0x5f, or 0 if it is not allowed. Lower case uses the entry for upper
 * case.
 */
const TABLE: usize = 0;
/** Two 32-bit counters, for functions that have more than one result. */
const COUNTS: usize = 64;
/** Constant vectors. V8 rebuilds a literal one at every use, which is slower than loading it. */
const SPACES: usize = 80;
const EARLY: usize = 96;
const LATE: usize = 112;
const TILDES: usize = 128;
const REVERSAL: usize = 144;

export function prepare(): void {
  v128.store(SPACES, i8x16.splat(0x20));
  v128.store(EARLY, i8x16.splat(0x40));
  v128.store(LATE, i8x16.splat(0x50));
  v128.store(TILDES, i8x16.splat(0x7e));
  v128.store(REVERSAL, i8x16(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0));
}

/** Stores 16 bytes as translated bases, or as qualities ("!" to "~"). Returns a bit mask of the invalid bytes. */
function translateVector(bytes: v128, to: usize, isQualities: bool): i32 {
  const spaces = v128.load(SPACES);
  if (isQualities) {
    v128.store(to, bytes);
    return i8x16.bitmask(v128.or(i8x16.le_s(bytes, spaces), i8x16.gt_s(bytes, v128.load(TILDES))));
  }

  // A swizzle gives 0 for an index outside 0 to 15, so at most one of the two gives anything.
  const capitals = v128.andnot(bytes, spaces);
  const found = v128.or(
    i8x16.swizzle(v128.load(TABLE + 32), v128.xor(capitals, v128.load(EARLY))),
    i8x16.swizzle(v128.load(TABLE + 48), v128.xor(capitals, v128.load(LATE))),
  );
  v128.store(to, v128.or(found, v128.and(bytes, spaces)));
  return i8x16.bitmask(i8x16.eq(found, i8x16.splat(0)));
}

/** Loads the 16 bytes at offset `done` after an address, or in reverse order before it. */
function vectorAt(from: usize, done: i32, isBackwards: bool): v128 {
  return isBackwards
    ? i8x16.swizzle(v128.load(from - done - 16), v128.load(REVERSAL))
    : v128.load(from + done);
}

/** Translates up to `size` bytes, stopping at an invalid one. Returns how many it translated. */
function translate(from: usize, size: i32, to: usize, isQualities: bool, isBackwards: bool): i32 {
  for (let done = 0; done < size; ) {
    const first = inline.always(vectorAt(from, done, isBackwards));
    const second = inline.always(vectorAt(from, done + 16, isBackwards));
    const others =
      inline.always(translateVector(first, to + done, isQualities)) |
      (inline.always(translateVector(second, to + done + 16, isQualities)) << 16);
    if (others === 0) {
      done += 32;
      continue;
    }

    done += ctz(others);
    if (done >= size) break;

    // Gaps such as "-" are rare, and taking them one at a time saves a third swizzle.
    const byte = load<u8>(isBackwards ? from - done - 1 : from + done);
    const gap = !isQualities && byte >= 0x20 && byte < 0x40 ? load<u8>(TABLE + byte - 0x20) : 0;
    if (gap === 0) return done;
    store<u8>(to + done++, gap);
  }
  return size;
}

/** Translates up to `size` bases or qualities, stopping at an invalid byte. Returns how many it translated. */
export function take(from: usize, size: i32, to: usize, isQualities: bool): i32 {
  return translate(from, size, to, isQualities, false);
}

/**
 * Like `take` for bases, but reads on through line feeds, which are mostly `width` letters apart.
 * Returns how many bytes it read, and counts the letters.
 */
export function takeLines(from: usize, size: i32, to: usize, width: i32): i32 {
  let read = 0;
  let taken = 0;
  while (read < size) {
    // Guessing where the line ends lets the processor start on the next line before this one is checked.
    const isUsual = width < size - read && load<u8>(from + read + width) === LINE_FEED;
    if (isUsual && inline.always(translate(from + read, width, to + taken, false, false)) === width) {
      read += width + 1;
      taken += width;
      continue;
    }

    const count = take(from + read, size - read, to + taken, false);
    read += count;
    taken += count;
    if (read === size || load<u8>(from + read) !== LINE_FEED) break;
    read++;
  }
  store<i32>(COUNTS, taken);
  return read;
}

/** Writes `lines` lines of `width` letters. Backwards, `from` is just past the first letter to be written. */
export function putLines(from: usize, lines: i32, width: i32, to: usize, isBackwards: bool): void {
  for (let line = 0; line < lines; line++) {
    for (let done = 0; done < width; done += 64) {
      if (isBackwards) inline.always(putFour(from, done, to + done, true));
      else inline.always(putFour(from, done, to + done, false));
    }
    store<u8>(to + width, LINE_FEED);
    from = isBackwards ? from - width : from + width;
    to += width + 1;
  }
}

function putFour(from: usize, done: i32, to: usize, isBackwards: bool): void {
  v128.store(to, inline.always(vectorAt(from, done, isBackwards)));
  v128.store(to, inline.always(vectorAt(from, done + 16, isBackwards)), 16);
  v128.store(to, inline.always(vectorAt(from, done + 32, isBackwards)), 32);
  v128.store(to, inline.always(vectorAt(from, done + 48, isBackwards)), 48);
}

/** Copies bytes until `size` or a line feed. Returns how many came before that. */
export function copyLine(from: usize, size: i32, to: usize): i32 {
  for (let done = 0; done < size; done += 16) {
    const bytes = v128.load(from + done);
    v128.store(to + done, bytes);
    const ends = i8x16.bitmask(i8x16.eq(bytes, i8x16.splat(LINE_FEED)));
    if (ends !== 0) return min(done + ctz(ends), size);
  }
  return size;
}

/** Translates a whole line and ends it. Returns whether all of it was allowed. */
function convertLine(from: usize, size: i32, to: usize, isQualities: bool, isBackwards: bool): bool {
  const count = isBackwards
    ? inline.always(translate(from + size, size, to, isQualities, true))
    : inline.always(translate(from, size, to, isQualities, false));
  store<u8>(to + size, LINE_FEED);
  return count === size;
}

/**
 * Converts valid four-line FASTQ records, and stops before one that is wrapped, damaged or cut off by `size`.
 * Returns how many bytes it read, and stores the counts of bytes written and of records.
 */
export function convertReads(from: usize, size: i32, to: usize, isBackwards: bool): i32 {
  let read = 0;
  let written = 0;
  let records = 0;

  for (let length = 0; read < size && load<u8>(from + read) === AT_SIGN; records++) {
    const header = inline.always(copyLine(from + read, size - read, to + written)) + 1;
    const bases = read + header;
    const place = to + written + header;
    // Most reads have the same length. A wrong guess includes a line feed, which fails the check on bases.
    if (bases + length >= size || load<u8>(from + bases + length) !== LINE_FEED) {
      length = copyLine(from + bases, size - bases, place);
    }
    const plus = bases + length + 1;
    if (plus + 1 >= size || load<u8>(from + plus) !== PLUS) break;

    const isBare = load<u8>(from + plus + 1) === LINE_FEED;
    const qualities = plus + (isBare ? 2 : header);
    if (qualities + length >= size || load<u8>(from + qualities + length) !== LINE_FEED) break;
    if (!isBare && memory.compare(from + read + 1, from + plus + 1, header - 1) !== 0) break;

    if (!inline.always(convertLine(from + bases, length, place, false, isBackwards))) break;
    store<u8>(place + length + 1, PLUS);
    store<u8>(place + length + 2, LINE_FEED);
    if (!inline.always(convertLine(from + qualities, length, place + length + 3, true, isBackwards))) break;

    read = qualities + length + 1;
    written += header + 2 * length + 4;
  }
  store<i32>(COUNTS, written);
  store<i32>(COUNTS + 4, records);
  return read;
}
