// The file in which a teacher keeps a homework's hand-ins. Each link is below a line with its student's name.
import { studentName } from "../rules.ts";
import { linkTo } from "./hand-in.ts";

const HEADING = "Parlor hand-ins";
const RENAMED = "Renamed: ";

export function writeArchive(
  handIns: readonly { code: string; own: string | null; renamed: string | null }[],
  site: string,
): string {
  const entries = handIns.map(
    ({ code, own, renamed }) => `${renamed ? RENAMED + renamed : `Name: ${own}`}\n${linkTo(code, site)}\n`,
  );
  return [`${HEADING}\n`, ...entries].join("\n");
}

/** The names that the teacher gave, by the line number of each one's link. Any other kind of file has none. */
export function renamesIn(text: string): Map<number, string> {
  const lines = text.trimStart().startsWith(HEADING) ? text.split("\n") : [];
  return new Map(
    lines.flatMap((line, index) => {
      const name = studentName(line.startsWith(RENAMED) ? line.slice(RENAMED.length) : "");
      return name.ok ? [[index + 2, name.value] as const] : [];
    }),
  );
}
