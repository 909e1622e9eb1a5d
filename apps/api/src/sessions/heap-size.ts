/** V8's sizes, roughly: a field or an element, and an object's or a string's header. */
const SLOT_BYTES = 8;
const HEADER_BYTES = 32;
/** In a frozen array or an object, a number that is not a small integer is stored apart. */
const NUMBER_BYTES = 16;

/** Estimates the memory that a value holds, leaving out the objects in `counted`. It takes time in proportion. */
export function heapSize(value: unknown, counted: ReadonlySet<unknown>): number {
  const seen = new Set();
  const pending = [value];
  let bytes = 0;
  while (pending.length > 0) {
    const next = pending.pop();
    if (typeof next !== "object" || next === null || seen.has(next) || counted.has(next)) continue;
    seen.add(next);
    bytes += HEADER_BYTES;
    if (ArrayBuffer.isView(next) || next instanceof ArrayBuffer) bytes += next.byteLength;
    else {
      const isIterable = Array.isArray(next) || next instanceof Map || next instanceof Set;
      for (const item of isIterable ? next : Object.values(next)) {
        bytes += SLOT_BYTES;
        if (typeof item === "object") pending.push(item);
        else if (typeof item === "string") bytes += HEADER_BYTES + item.length;
        else if (typeof item === "number" && item !== (item | 0)) bytes += NUMBER_BYTES;
      }
    }
  }
  return bytes;
}
