import { describe, expect, it } from "vitest";
import { convert, utf16 } from "../../../../test/files.ts";
import { accepted, refused } from "../../../../test/play.ts";
import { MIB } from "../../../limits.ts";
import { convertSequences, convertText } from "./index.ts";

const FASTA = ">a > b\nAACG\nTn\n>c\nGGA\n";
const TURNED = ">a > b\nnACG\nTT\n>c\nTCC\n";
const FASTQ = "@a\nAACG\n+\n@BCD\n";

const textOf = async (...given) => accepted(await convert(...given)).text;

describe("FASTA", () => {
  it.each([
    ["as it is", FASTA],
    ["with a byte-order mark", `\ufeff${FASTA}`],
    ["with CR", FASTA.replaceAll("\n", "\r")],
    ["with CRLF", FASTA.replaceAll("\n", "\r\n")],
    ["with no last line end", FASTA.trimEnd()],
    ["in UTF-16", utf16(`\ufeff${FASTA}`)],
    ["with blank lines and spaces", "\n  >a > b\n\nAA CG \nT\u00a0\tn\n\n\ufeff>c\nGGA\n\n"],
  ])("is read %s", async (_, input) => {
    expect(await textOf(input)).toBe(TURNED);
    expect(await textOf(input, {}, [1])).toBe(TURNED);
  });

  it("keeps an empty record, and a header of any length", async () => {
    const header = `>${"é".repeat(200_000)}\n`;
    expect(await textOf(`>none\n${FASTA}${header}AC\n>last`, {}, [5000])).toBe(
      `>none\n${TURNED}${header}GT\n>last\n`,
    );
  });

  it.each([
    [{ width: 0 }, ">a > b\nnACGTT\n>c\nTCC\n"],
    [{ width: 2, operation: "complement" }, ">a > b\nTT\nGC\nAn\n>c\nCC\nT\n"],
    [{ operation: "reverse" }, ">a > b\nnTGC\nAA\n>c\nAGG\n"],
  ])("takes %o", async (options, text) => {
    expect(await textOf(FASTA, options)).toBe(text);
  });

  it.each([
    [">p one\nMKV\nAC LE\n", {}, 3, 4, /^Record 1 \("p"\), line 3: "L" at position 4 .* protein\?$/],
    [">a\nAC\n>r\nACGU\n", {}, 4, 4, /^Record 2 \("r"\)/],
    [">a\nACN\n", { alphabet: "acgt" }, 2, 3, /"N" at/],
    [">a\nAC>b\nAC\n", {}, 2, 3, /">" at position 3/],
    [">a\nAСG\n", {}, 2, 2, /"С" at position 2/],
    [Buffer.from(">\x1b[2J\nA\x80\n", "latin1"), {}, 2, 2, /\("\\u001b\[2J"\), line 2: "€"/],
  ])("names the place of a stray letter (%#)", async (input, options, line, position, message) => {
    const error = refused(await convert(input, options));
    expect(error).toMatchObject({
      code: "invalid_base",
      line,
      position,
      message: expect.stringMatching(message),
    });
  });
});

describe("FASTQ", () => {
  it.each([
    ["with LF", FASTQ],
    ["with CRLF", FASTQ.replaceAll("\n", "\r\n")],
    ["wrapped", "@a\nAA\nCG\n+\n@B\nCD"],
    ["with its header repeated", "@a\nAACG\n+a\n@BCD\n"],
    ["with stray blanks", "\n@a\nAACG \n+ \n@BCD\t\n \n"],
  ])("is read %s", async (_, input) => {
    expect(await textOf(input)).toBe("@a\nCGTT\n+\nDCB@\n");
  });

  it("turns qualities only with their bases, and never wraps", async () => {
    expect(accepted(await convert(FASTQ, { operation: "complement", width: 2 }))).toMatchObject({
      text: "@a\nTTGC\n+\n@BCD\n",
      notes: [expect.stringContaining("never wrapped")],
    });
  });

  it("keeps a header larger than the output's buffer", async () => {
    const header = `@${"h".repeat(3 * MIB)}\n`;
    const text = await textOf(`${FASTQ}${header}AC\n+\nI#\n`);
    expect(text === `@a\nCGTT\n+\nDCB@\n${header}GT\n+\n#I\n`).toBe(true);
  });

  it("keeps an empty read", async () => {
    expect(await textOf("@a\n\n+\n\n@b\n\n+\n")).toBe("@a\n\n+\n\n@b\n\n+\n\n");
  });

  it.each([
    ["@b\nAC\n", "truncated_record", 6],
    ["@b\nAC\n+\nI", "truncated_record", 8],
    ["@b\nAC\n+\nIII\n", "quality_mismatch", 8],
    ["@b\nAC\n+\n@II\n", "quality_mismatch", 8],
    [`@b\nAC\n+\nI\n${FASTQ}`, "quality_mismatch", 8],
    [`@b\nAC\n+\n\n${FASTQ}`, "quality_mismatch", 8],
    ["@b\nAC\n+c\nII\n", "invalid_record", 7],
    [`@b\nAC\n${FASTQ}`, "invalid_record", 7],
    ["b\nAC\n+\nII\n", "invalid_record", 5],
    ["@b\nA C\n+\nIII\n", "invalid_base", 6],
    ["@b\nAC\n+\n\x7fI\n", "invalid_quality", 8],
  ])("refuses %j after a sound record", async (record, code, line) => {
    expect(refused(await convert(FASTQ + record))).toMatchObject({
      code,
      line,
      message: expect.stringContaining("Record 2"),
    });
  });
});

describe("text with no header", () => {
  it.each([
    ["AAC\n\nG GT\n", {}, "GTT\nACC\n"],
    ["AAC\nG GT\n", { join: true, width: 4 }, "ACCG\nTT\n"],
    ["ORIGIN  \n        1 aac gg\n        6 t\nt\n//\n", {}, "aaccgtt\n"],
    ["1 AAC\n4 CC\n", { operation: "compress" }, "2A3C\n"],
    ["CCAAAT\nG G\n", { operation: "compress" }, "2C3AT\n2G\n"],
    ["12 AT\n\n2C\n", { operation: "expand" }, "AAAAAAAAAAAAT\nCC\n"],
    ["A3\nC", { operation: "expand", join: true, width: 3 }, "ACC\nC\n"],
  ])("converts %j with %o", async (input, options, text) => {
    expect(accepted(await convert(input, options))).toMatchObject({ text, notes: [] });
  });

  it("asks about lines that look wrapped, before it writes anything", async () => {
    const text = (...lengths) => lengths.map((length) => "A".repeat(length)).join("\n");
    for (const wrapped of [
      text(40, 40, 40, 10),
      text(120, 120),
      text(60, 60, 10, 0, 60, 40),
      text(...Array(20_000).fill(70)),
    ]) {
      const result = await convertSequences([Buffer.from(wrapped)], { operation: "revcomp" }, () =>
        expect.unreachable(),
      );
      const [joined, separate] = await Promise.all(
        refused(result).choices.map(({ options }) => convert(wrapped, options)),
      );
      expect([joined.value.records, separate.value.records]).toEqual([1, wrapped.split(/\n+/).length]);
    }
    for (const lengths of [[60], [39, 39], [121, 121], [60, 7, 60], [60, 61]])
      accepted(await convert(text(...lengths)));
  });

  it("refuses a gap in the numbering", async () => {
    expect(refused(await convert("1 atggcc\n13 aaataa\n"))).toMatchObject({
      line: 2,
      message: expect.stringContaining("6 bases are missing"),
    });
  });

  it.each([
    ["AC\nA N", {}, { code: "invalid_base", line: 2, position: 3 }],
    ["2A\n2 C 3", { operation: "expand" }, { code: "missing_base", line: 2, position: 5 }],
    ["2A\n 2X", { operation: "expand", join: true }, { code: "invalid_base", line: 2, position: 3 }],
    ["99999999999A", { operation: "expand" }, { code: "limit_exceeded" }],
    [FASTA, { operation: "compress" }, { code: "unsupported_format" }],
    ["LOCUS  NC_001422\n", {}, { code: "unsupported_format" }],
    ["", {}, { code: "empty_strand" }],
    [" \n\n", {}, { code: "empty_strand" }],
    ["PK\x03\x04AAAA", {}, { code: "binary_input" }],
    ["\x7fELF\x02\x01\x01\0\0\0", {}, { code: "binary_input" }],
  ])("refuses %j", async (input, options, error) => {
    expect(refused(await convert(input, options))).toMatchObject(error);
  });
});

describe("files as people have them", () => {
  it.each([
    ["5'-ATGGCC-3'", {}, "GGCCAT\n", []],
    ["5′ ATG GCN – 3′\n5’-AA-", { alphabet: "iupac" }, "NGCCAT\n-TT\n", []],
    ["5'-ATG\nGCC-3'", { join: true }, "GGCCAT\n", []],
    ["\tAACC\t\n", {}, "GGTT\n", []],
    ["AA\tCC\nG", { join: true }, "CGGTT\n", []],
    ["1\tAAC\n4\tGG", {}, "CCGTT\n", []],
    ["# made today\n>a\n;old\nAAC\n# more\nG\n", {}, ">a\nCGT\nT\n", [/3 comment lines/]],
    [`;a\n${FASTQ}`, {}, "@a\nCGTT\n+\nDCB@\n", [/1 comment line/]],
    ["# primers\nAAC", {}, "GTT\n", [/1 comment line/]],
    [">masked\nACXXxT\n", {}, ">masked\nAxXXGT\n", []],
    [Buffer.from(">a\nAA\xa0C\n", "latin1"), {}, ">a\nGTT\n", [/Windows-1252/]],
    [Buffer.from("5\x92-AAC-3\x92", "latin1"), {}, "GTT\n", [/Windows-1252/]],
  ])("converts %j", async (input, options, text, notes) => {
    const expected = { text, notes: notes.map((note) => expect.stringMatching(note)) };
    expect(accepted(await convert(input, options))).toMatchObject(expected);
    expect(accepted(await convert(input, options, [1]))).toMatchObject(expected);
  });

  it.each([
    ["AACCGG\tTTTGCA", {}, /^Line 1: .* row of a table. Copy only its column/],
    ["ACTB\tAACCGG", { alphabet: "iupac" }, /row of a table/],
    ["name,sequence\nACTB,AACCGG", {}, /row of a table/],
    ["1\tAACCGG\n2\tTTTGCA", {}, /^Line 2: .* row of a table/],
    ["2A\t3C", { operation: "expand" }, /row of a table/],
    ["3'-TACCGG-5'", {}, /runs from 3' to 5'.* other way round/],
    ["5'-AT GJC-3'", {}, /"J" at position 8/],
    [">a\nACGT\n>b\nACGU\n", {}, /both T and U/],
    [">a\nACGU\n>b\nACGT\n", {}, /both T and U/],
    [">a\nACGT\n>b\nACGU\n", { alphabet: "rna" }, /both T and U/],
    ["ID   X56734; SV 1; linear\nXX\n", {}, /an EMBL record/],
    ["CLUSTAL W (1.83) multiple sequence alignment\n", {}, /a Clustal alignment/],
    [">p\nXXMKVLE\n", {}, /protein/],
    ["AC\u200bGT", {}, /A zero-width space \(U\+200B\) at position 3/],
    [">a\nAC\u00a0\u00adGT", {}, /An invisible character \(U\+00AD\) at position 4/],
    [FASTQ, { after: "fasta" }, /This is FASTQ, but it follows FASTA/],
  ])("refuses %j", async (input, options, message) => {
    expect(refused(await convert(input, options)).message).toMatch(message);
  });

  it.each([
    ["@a\nACGU\n+\nTTEE\n", "rna"],
    ["ACNU", "rna"],
    ["ACN", "iupac"],
  ])("offers an alphabet for %j", async (input, alphabet) => {
    expect(refused(await convert(input)).choices).toMatchObject([{ options: { alphabet } }]);
    accepted(await convert(input, { alphabet }));
  });

  it.each([
    ["TACGGA", "3′"],
    [">a\nTCCGTA\n", "5′"],
    ["3'-TACGGA-5'", undefined],
  ])("says which end of the template %j it took to come first", async (input, end) => {
    const { notes } = accepted(await convert(input, { operation: "transcribe", template: true }));
    expect(notes).toEqual(end ? [expect.stringContaining(`${end} end`)] : []);
  });

  it("keeps the start of the first strand, to be shown", async () => {
    const first = async (input) => accepted(await convert(input, { operation: "complement" })).first;
    expect(await first(`>none\n${FASTA}`)).toEqual({ bases: "TTGCAn", length: 6 });
    expect(await first(FASTQ + FASTQ)).toEqual({ bases: "TTGC", length: 4 });
    expect(await first("A".repeat(300))).toEqual({ bases: "T".repeat(200), length: 300 });
  });
});

describe("limits", () => {
  function* repeated(opening, mebibytes) {
    yield Buffer.from(opening);
    const chunk = Buffer.alloc(MIB, "A");
    for (let count = 0; count < mebibytes; count++) yield chunk;
  }
  const run = (source) => convertSequences(source, { operation: "revcomp" }, () => {});

  it("refuses a FASTA record past 1 GiB, and another line past 256 MiB", async () => {
    expect(refused(await run(repeated(">a\nA", 1024))).message).toContain("1 GiB");
    expect(refused(await run(repeated("A", 256))).message).toContain("256 MiB");
  });

  it("gives a text's result only if a reply can hold it", async () => {
    const of = (text, operation) => convertText(text, { operation });
    expect(accepted(await of("AAC\nG\n", "revcomp")).text).toBe("GTT\nC");
    expect(accepted(await of(FASTA, "revcomp")).text).toBe(TURNED);
    expect(refused(await of("9999999A\n".repeat(1000), "expand")).message).toContain("16 MiB");
  });

  it("lets a fault of the destination through", async () => {
    const write = () => Promise.reject(new Error("Disk full"));
    const converting = convertSequences([Buffer.from("A")], { operation: "reverse" }, write);
    await expect(converting).rejects.toThrow("Disk full");
  });
});

it("refuses UTF-16 with no mark, and says how to save it", async () => {
  const converted = await convertSequences([utf16(FASTA, "be")], { operation: "revcomp" }, () => {});
  expect(converted.error).toMatchObject({
    code: "binary_input",
    message: expect.stringMatching(/binary.*UTF-8/),
  });
});
