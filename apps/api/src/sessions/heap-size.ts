/** V8's sizes, roughly: a field or an element, and an object's or a string's header. */
const SLOT_BYTES = 8;
const HEADER_BYTES = 32;

/** Estimates the memory that a value holds, leaving out the objects in `counted`. It takes time in proportion. */
export function heapSize(value: unknown, counted: Iterable<unknown>): number {
  const seen = new Set(counted);
  const pending = [value];
  let bytes = 0;
  while (pending.length > 0) {
    const next = pending.pop();
    if (typeof next !== "object" || next === null || seen.has(next)) continue;
    seen.add(next);
    bytes += HEADER_BYTES;
    if (ArrayBuffer.isView(next) || next instanceof ArrayBuffer) bytes += next.byteLength;
    else {
      for (const item of Array.isArray(next)
        ? next
        : next instanceof Map || next instanceof Set
          ? next
          : Object.values(next)) {
        bytes += SLOT_BYTES + (typeof item === "string" ? HEADER_BYTES + item.length : 0);
        if (typeof item === "object") pending.push(item);
      }
    }
  }
  return bytes;
}
