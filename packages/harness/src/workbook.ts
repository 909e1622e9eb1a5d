// Writes small .xlsx workbooks as XML, so that the reader is not tested against its own library's writer.
import { strToU8, zipSync } from "fflate";

/** `days` is a date, as the number of days since 1900. */
type Cell = string | number | { formula: string; result?: number } | { days: number } | { error: string };
type Sheets = Record<string, Cell[][]>;

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main" xmlns:r="${RELATIONSHIPS}"`;

export function workbook(sheets: Sheets): Buffer {
  return Buffer.from(zipSync(workbookParts(sheets)));
}

/** The files inside a workbook, by their paths. */
export function workbookParts(sheets: Sheets): Record<string, Uint8Array> {
  const names = Object.keys(sheets);
  const entries = names.map(
    (name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="r${index}"/>`,
  );
  const targets = names.map((_, index): [string, string] => ["worksheet", `sheet${index}.xml`]);
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"/>`,
    "_rels/.rels": relationships([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook ${MAIN}><sheets>${entries.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships([...targets, ["styles", "styles.xml"]]),
    "xl/styles.xml": `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(Object.values(sheets).map((rows, index) => [`xl/sheet${index}.xml`, sheet(rows)])),
  };
  return Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]));
}

function relationships(targets: [type: string, path: string][]): string {
  const entries = targets.map(
    ([type, path], index) =>
      `<Relationship Id="r${index}" Type="${RELATIONSHIPS}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${entries.join("")}</Relationships>`;
}

function sheet(rows: Cell[][]): string {
  const written = rows.map((cells, row) => {
    const inner = cells.map((value, column) => cell(value, `${String.fromCharCode(65 + column)}${row + 1}`));
    return `<row r="${row + 1}">${inner.join("")}</row>`;
  });
  return `<worksheet ${MAIN}><sheetData>${written.join("")}</sheetData></worksheet>`;
}

function cell(value: Cell, address: string): string {
  const element = (attributes: string, content: string): string =>
    `<c r="${address}" ${attributes}>${content}</c>`;
  if (typeof value === "string") return element('t="inlineStr"', `<is><t>${value}</t></is>`);
  if (typeof value === "number") return element("", `<v>${value}</v>`);
  if ("days" in value) return element('s="1"', `<v>${value.days}</v>`);
  if ("error" in value) return element('t="e"', `<v>${value.error}</v>`);
  return element("", `<f>${value.formula}</f>${value.result === undefined ? "" : `<v>${value.result}</v>`}`);
}
