/** The examples that end a command's help, each a command line and what it does. */
export function examples(...rows: [line: string, effect: string][]): string {
  const width = Math.max(...rows.map(([line]) => line.length));
  return ["", "Examples:", ...rows.map(([line, effect]) => `  ${line.padEnd(width)}  # ${effect}`)].join(
    "\n",
  );
}
