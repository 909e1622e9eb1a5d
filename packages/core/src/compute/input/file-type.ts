import { filetypename } from "magic-bytes.js";
import { fail, refuse } from "../../result.ts";

export const SIGNATURE_BYTES = 8;

/** Random bytes are one tenth control characters. A text may hold a stray few. */
const MAX_CONTROL_SHARE = 0.05;
/** "doc" stands for every kind of old Office file, and "zip" for the newer ones. */
const CONTAINERS = ["zip", "doc"];
/** These may begin with too few control characters to be told from text. */
const NEVER_TEXT = [...CONTAINERS, "pdf", "rtf"];

/** The usual extension of a file that begins so. A text can match by chance, as "BMI" does a bitmap. */
export function fileType(start: Uint8Array): string {
  // A signature of one byte, such as MPEG's letter G, proves nothing.
  const weak = filetypename(start.subarray(0, 1));
  const types = filetypename(start.subarray(0, SIGNATURE_BYTES));
  return types.find((type) => !weak.includes(type))?.toLowerCase() ?? "";
}

/** Whether a file is a zip archive or an old Office file. A workbook is one or the other. */
export function isContainer(start: Uint8Array): boolean {
  return CONTAINERS.includes(fileType(start));
}

export function isBinary(start: Uint8Array): boolean {
  const controls = start.filter((byte) => byte < 0x20 && !"\t\n\r\x1b".includes(String.fromCharCode(byte)));
  return (
    NEVER_TEXT.includes(fileType(start)) || controls.length > Math.max(1, start.length * MAX_CONTROL_SHARE)
  );
}

export function refuseBinary(start: Uint8Array): never {
  const type = fileType(start);
  const kind = type === "doc" ? "an Office file" : `a .${type} file`;
  const advice = "Unpack it, or save it as CSV or plain text in UTF-8.";
  refuse(fail("binary_input", `This is not text, but ${type ? kind : "a binary file"}. ${advice}`));
}
