// Opens an .xlsx workbook: a zip archive of XML parts that refer to each other.
import { latin1toString } from "@exodus/bytes/single-byte.js";
import { MIB, overLimit } from "../../../../limits.ts";
import { fail, refuse } from "../../../../result.ts";
import { decodeText } from "../../../../text/decode.ts";
import { type Chunks, readWhole, refuseBinary } from "../../../input/index.ts";
import { INPUT_LIMITS } from "../../../input/limits.ts";
import { listZip } from "../../../input/zip.ts";
import { type NumberFormat, readSheet, type SharedParts, type SheetRow } from "./sheet.ts";
import { isTrue, readXml } from "./xml.ts";

export interface Sheet {
  name: string;
  /** From 1. */
  number: number;
  isHidden: boolean;
  read(): Promise<SheetRow[]>;
}

const MAX_BYTES = INPUT_LIMITS.workbookBytes;
const TOO_LARGE = overLimit(
  `A workbook is limited to ${MAX_BYTES / MIB} MiB when unpacked. Save the sheet as CSV, which has no limit.`,
);

/** The name, in UTF-16, of the part that holds a workbook with a password. */
const ENCRYPTED_PART = [..."EncryptedPackage"].join("\0");

/** The formats that a workbook names only by a number, as ranges of those numbers. */
const BUILT_IN_FORMATS: [from: number, to: number, NumberFormat][] = [
  [9, 10, "percentage"],
  [18, 21, "time"],
  [45, 47, "time"],
  [14, 22, "date"],
  [27, 36, "date"],
  [50, 58, "date"],
];

/** Lists a workbook's sheets, without reading them. */
export async function listSheets(chunks: Chunks): Promise<Sheet[]> {
  const bytes = await readWhole(chunks, MAX_BYTES, TOO_LARGE);
  if (bytes[0] !== "P".charCodeAt(0)) {
    if (!latin1toString(bytes).includes(ENCRYPTED_PART)) refuseBinary(bytes);
    refuse(
      fail("binary_input", "This workbook is encrypted. Save a copy with no password, or save it as CSV."),
    );
  }

  const entries = await unlessDamaged(() => listZip(bytes));
  const parts = new Map(entries.map((entry) => [entry.name, entry]));
  if (!parts.has("xl/workbook.xml")) refuseBinary(bytes);
  if (entries.reduce((total, { size }) => total + size, 0) > MAX_BYTES) refuse(TOO_LARGE);

  async function readPart(path = ""): Promise<string> {
    const part = parts.get(path.startsWith("/") ? path.slice(1) : `xl/${path}`);
    if (!part) throw new Error(`There is no part ${path}.`);
    return decodeText(await part.read()).text;
  }
  return unlessDamaged(() => readIndex(readPart));
}

async function readIndex(readPart: (path: string | undefined) => Promise<string>): Promise<Sheet[]> {
  // A part is found by its id, or by the last word of its type.
  const paths = new Map<string | undefined, string | undefined>();
  readXml(await readPart("_rels/workbook.xml.rels"), {
    Relationship: ({ Id, Type, Target }) => paths.set(Id, Target).set(Type?.split("/").at(-1), Target),
  });
  const shared: SharedParts = {
    strings: paths.has("sharedStrings") ? readStrings(await readPart(paths.get("sharedStrings"))) : [],
    formats: paths.has("styles") ? readFormats(await readPart(paths.get("styles"))) : [],
    needsCalculating: false,
    epoch: Date.UTC(1899, 11, 30),
  };

  const sheets: Sheet[] = [];
  readXml(await readPart("workbook.xml"), {
    workbookPr: ({ date1904 }) => (shared.epoch = isTrue(date1904) ? Date.UTC(1904, 0, 1) : shared.epoch),
    calcPr: ({ fullCalcOnLoad }) => (shared.needsCalculating = isTrue(fullCalcOnLoad)),
    sheet({ name = "", state = "visible", ...others }) {
      const path = paths.get(Object.entries(others).find(([key]) => key.endsWith(":id"))?.[1]);
      const read = (): Promise<SheetRow[]> =>
        unlessDamaged(async () => readSheet(await readPart(path), shared));
      sheets.push({ name, number: sheets.length + 1, isHidden: state !== "visible", read });
    },
  });
  return sheets;
}

function readStrings(xml: string): string[] {
  const strings: string[] = [];
  const runs: string[] = [];
  readXml(xml, {
    t: (_, text) => runs.push(text),
    // A phonetic guide is not part of the text.
    rPh: () => runs.pop(),
    si: () => strings.push(runs.splice(0).join("")),
  });
  return strings;
}

function readFormats(xml: string): NumberFormat[] {
  const custom = new Map<number, NumberFormat>();
  const ids: number[] = [];
  let formats: NumberFormat[] = [];
  const formatWithId = (id: number): NumberFormat =>
    custom.get(id) ?? BUILT_IN_FORMATS.find(([from, to]) => id >= from && id <= to)?.[2] ?? "number";
  readXml(xml, {
    numFmt: ({ numFmtId, formatCode = "" }) => custom.set(Number(numFmtId), formatOfCode(formatCode)),
    xf: ({ numFmtId }) => ids.push(Number(numFmtId)),
    cellStyleXfs: () => ids.splice(0),
    cellXfs: () => (formats = ids.map(formatWithId)),
  });
  return formats;
}

function formatOfCode(code: string): NumberFormat {
  // Literal text, padding, colours and currencies say nothing of the value. "[h]" counts hours.
  const symbols = code.slice(0, 255).replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]/gi, "");
  if (symbols.includes("%")) return "percentage";
  if (/[dy]|mmm/i.test(symbols)) return "date";
  return /[hms]/i.test(symbols) ? "time" : "number";
}

function unlessDamaged<T>(read: () => Promise<T>): Promise<T> {
  const message =
    "This workbook is cut short or damaged. Open it in a spreadsheet, and save it again or as CSV.";
  return read().catch(() => refuse(fail("binary_input", message)));
}
