/** Some browsers read the file well after the click. */
const KEEP_MILLISECONDS = 60_000;

/** Downloads a file. */
export function download(name: string, content: Blob | string): void {
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_MILLISECONDS);
}
