import fc from "fast-check";
import { expect, it } from "vitest";
import { byteLength } from "./bytes.ts";
import { decodeText } from "./decode.ts";
import { isInteger } from "./integer.ts";
import { cleanName, isCleanName } from "./name.ts";
import { printableLines, quote } from "./printable.ts";

const FAMILY = "👨‍👩‍👧‍👦";

it.each([
  ["  ", "Player"],
  ["\u200b", "Player"],
  ["\u001b[31mAda\u202e", "[31mAda"],
  ["<b>x</b>", "<b>x</b>"],
  ["a".repeat(41), "a".repeat(40)],
  ["e\u0301".repeat(41), "e\u0301".repeat(40)],
  [FAMILY.repeat(40), FAMILY.repeat(16)],
  [`e${"\u0301".repeat(300)}`, "Player"],
])("cleans the name %j", (typed, name) => {
  expect(cleanName(typed)).toBe(name);
});

it("makes any text a name that a save accepts", () => {
  const anyText = fc.string({ unit: "binary", maxLength: 200, size: "max" });
  fc.assert(
    fc.property(anyText, (text) => isCleanName(cleanName(text))),
    { seed: 1 },
  );
});

it("counts bytes as UTF-8 does", () => {
  const agrees = (text) => byteLength(text) === Buffer.byteLength(text);
  fc.assert(fc.property(fc.string({ unit: "binary" }), agrees), { seed: 1 });
});

it("takes only digits and a sign as an integer", () => {
  expect(["7", "-1", "+08", "3abc", "2.5", "1e3", "0x10", "", "-"].filter(isInteger)).toEqual([
    "7",
    "-1",
    "+08",
  ]);
});

it("echoes text without letting it act", () => {
  expect(quote("\u001b[2J")).toBe('"\\u001b[2J"');
  expect(quote("x".repeat(99))).toBe(`"${"x".repeat(40)}…"`);
  expect(printableLines("a\tb\r\n\u009bc")).toBe("a b\nc");
});

const TEXT = "café €5";

it.each([
  ["UTF-8", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from("caf\xe9 \x805", "latin1")],
])("decodes %s", (name, bytes) => {
  expect(decodeText(bytes)).toMatchObject({ text: TEXT, encoding: name.toLowerCase() });
});
