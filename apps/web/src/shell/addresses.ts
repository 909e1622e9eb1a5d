/** A name with no value is left out. */
type Query = Record<string, string | number | null | undefined>;

/** The app's folder, which is the parent of the folder that its scripts were loaded from. */
const BASE = import.meta.env.DEV ? "/" : new URL(import.meta.url).pathname.replace(/assets\/[^/]*$/, "");

/** A path within the app, which a static host may serve from a sub-folder. */
export function address(path: string, query: Query = {}): string {
  const search = String(
    new URLSearchParams(
      Object.entries(query).flatMap(([name, value]) =>
        value === null || value === undefined ? [] : [[name, `${value}`]],
      ),
    ),
  );
  return `${BASE}${path}${search && `?${search}`}`;
}

/** Where a program is played. The query holds its options, `seed`, and `game` to name one kept here. */
export function playAddress(program: string, query?: Query): string {
  return address(`play/${program}`, query);
}

/** Where an invitation or a class is joined, and come back to. */
export function joinAddress(code: string): string {
  return address(`join/${encodeURIComponent(code)}`);
}
