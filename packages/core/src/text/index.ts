export { cleanName, fileStem, uniqueNames } from "./name.ts";
export { printable, printableLines, quote } from "./printable.ts";
export { counted, grouped, listed } from "./wording.ts";
