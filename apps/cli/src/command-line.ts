/** Quotes words as a command that can be pasted into this system's shell. */
export function commandLine(words: string[], platform: NodeJS.Platform = process.platform): string {
  return words.map(platform === "win32" ? quoteForWindows : quoteForPosix).join(" ");
}

function quoteForPosix(word: string): string {
  return /^[\w./:,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Only double quotes mean the same to cmd.exe and PowerShell. Both read a doubled one as a quote. */
function quoteForWindows(word: string): string {
  return /^[\w./\\:-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
}
