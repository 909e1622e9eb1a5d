/** Where a value holds something that JSON would lose or change, such as `.when` for a date. */
export function findNonJson(value: unknown, path = "", parents: unknown[] = []): string | undefined {
  if (value === null || typeof value === "string" || typeof value === "boolean") return undefined;
  if (typeof value === "number") return Number.isFinite(value) ? undefined : `${path} is ${value}`;
  if (typeof value !== "object") return `${path} is ${value === undefined ? value : `a ${typeof value}`}`;
  if (parents.includes(value)) return `${path} holds itself`;
  if (!isPlain(value)) return `${path} is a ${value.constructor?.name}`;

  const isList = Array.isArray(value);
  for (const [key, item] of isList ? value.entries() : Object.entries(value)) {
    // JSON leaves out an undefined field, which then reads the same. In a list it would become null.
    const found = (isList || item !== undefined) && findNonJson(item, `${path}.${key}`, [...parents, value]);
    if (found) return found;
  }
  return undefined;
}

/** Whether two JSON values are equal, whatever the order of their fields. */
export function isSameJson(first: unknown, second: unknown): boolean {
  return canonical(first) === canonical(second);
}

function canonical(value: unknown): string {
  return JSON.stringify(value, (_, item) =>
    item && typeof item === "object" && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );
}

/** Freezes a value deeply. Objects that are already frozen are skipped. */
export function freeze<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  // A typed array cannot be frozen, and a RegExp sets its own `lastIndex`.
  if (ArrayBuffer.isView(value) || value instanceof RegExp) return value;

  const isCollection = value instanceof Map || value instanceof Set;
  if (isCollection) {
    // Freezing does not disable these methods.
    for (const method of ["set", "add", "delete", "clear"])
      Object.defineProperty(value, method, { value: refuseChange });
  }
  Object.freeze(value);
  for (const item of isCollection ? value.values() : Object.values(value)) freeze(item);
  return value;
}

function refuseChange(): never {
  throw new TypeError("The state is read-only. Change a copy, such as new Map(old) or new Set(old).");
}

function isPlain(value: object): boolean {
  return Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
}
