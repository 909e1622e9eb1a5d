import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chunkSizes, damaged, read } from "../../../../test/files.ts";
import { accepted, refused } from "../../../../test/play.ts";
import { summarize } from "../index.ts";

const sorted = (values) => accepted(summarize(values, { sorted: true })).sorted.join(" ");
const cents = fc.integer({ min: -9e8, max: 9e8 }).map((units) => (units / 100).toFixed(2));

/** Enough lines that whatever follows is past those that the file's shape is judged from. */
const OPENING = Array.from({ length: 1000 }, (_, index) => String(index));

describe("far into a file", () => {
  it("a list's short cut reads what the plain parser does", async () => {
    const digits = fc.string({ unit: fc.constantFrom(..."0159"), maxLength: 17 });
    const number = fc
      .tuple(fc.constantFrom("", "", "-", "+", " "), digits, fc.constantFrom("", ".", ".0"), digits)
      .map((parts) => parts.join(""))
      .filter((text) => /\d/.test(text));
    const property = fc.asyncProperty(
      fc.array(number, { maxLength: 40 }),
      chunkSizes,
      async (rest, sizes) => {
        const values = [...OPENING, ...rest, ...OPENING.slice(0, 60)];
        expect(accepted(await read(values.join("\n"), { asIs: true }, [9000, ...sizes])).values).toBe(
          sorted(values),
        );
      },
    );
    await fc.assert(property, { seed: 8, numRuns: 60 });
  });

  it.each(["1.2.3", "-.", "--1", "1-", "1,5"])("%s is still refused by its line", async (text) => {
    expect(refused(await read([...OPENING, "0.5", "7", "", "8", text, ...OPENING].join("\n"))).line).toBe(
      1005,
    );
  });

  it("the fast path gives what the rules give, wherever the chunks end", async () => {
    const label = fc.constantFrom(
      ..."s1234,Max,Min,Low,High,Total,9A total,Average,合計,Итого,Média,#b,All,".split(","),
    );
    const cell = fc.constantFrom("7", "-3", "2.5", "", "NA", "-", "-999", " 8 ", '"4"', "0", "30");
    const special = fc.array(fc.tuple(fc.integer({ min: 1000, max: 1300 }), label, cell), { maxLength: 5 });
    const unit = fc.constantFrom("#", "$#", "# kg", "#%");
    const property = fc.asyncProperty(special, unit, fc.boolean(), async (changes, pattern, asIs) => {
      const rows = Array.from({ length: 1400 }, (_, index) => [`p${index}`, String(index % 31)]);
      for (const [offset, [at, ...row]] of changes.entries())
        rows[offset % 2 ? changes[offset - 1][0] + 1 : at] = row;
      if (asIs) rows.push(...Array(60).fill(["s1", ""]));
      const text = `name,mark\n${rows.map(([name, mark]) => `${name},${mark.replace(/[\d.]+/, (number) => pattern.replace("#", () => number))}`).join("\n")}`;
      // A block of a few rows is too short for the fast path.
      const [fast, slow] = [await read(text, { asIs }), await read(text, { asIs }, [100])];
      expect(fast.error ?? [fast.value.values, fast.value.notes]).toEqual(
        slow.error ?? [slow.value.values, slow.value.notes],
      );
    });
    await fc.assert(property, { seed: 11, numRuns: 120 });
  });

  it("a total is still asked about above many rows with no value", async () => {
    const rows = Array.from({ length: 2000 }, (_, index) => `p,${index}\n`).join("");
    expect(refused(await read(`n,v\n${rows}Toplam,1999000\nAdet,2000\n${"s1,\n".repeat(60)}`)).line).toBe(
      2002,
    );
  });

  it("a quoted cell may cross any number of chunks", async () => {
    const table = `name,n\n${OPENING.map((value) => `x,${value}\n`).join("")}"${"a,1\n".repeat(50)}",5\n`;
    expect(accepted(await read(table, { asIs: true }, [7])).values).toBe(sorted([...OPENING, 5]));
    expect(refused(await read(`${table}y,z\n`, {}, [7])).line).toBe(1053);
  });
});

describe("seeded tables", () => {
  it("give their values in any dialect", async () => {
    const label = fc.string({ unit: fc.constantFrom(...'ab ,;"\n\té') }).map((text) => `q${text}`);
    const rows = fc.array(fc.tuple(label, cents), { minLength: 1, maxLength: 8 });
    const dialect = fc.record({
      delimiter: fc.constantFrom(",", ";", "\t"),
      record_delimiter: fc.constantFrom("\n", "\r\n", "\r"),
      quoted: fc.boolean(),
      quoted_match: fc.constant(/\n/),
      bom: fc.boolean(),
    });
    const marks = fc.constantFrom([".", ""], [".", ","], [",", ""], [",", "."], [",", "\u00a0"]);

    const property = fc.asyncProperty(
      rows,
      dialect,
      marks,
      fc.boolean(),
      async (data, options, [point, group], isFlipped) => {
        const local = (value) =>
          value
            .replace(".", "#")
            .replace(/\B(?=(\d{3})+#)/g, group)
            .replace("#", point);
        const table = [["name", "amount"], ...data.map(([name, value]) => [name, local(value)])];
        const text = stringify(isFlipped ? table.map((row) => row.toReversed()) : table, options);
        expect(accepted(await read(text, { asIs: true })).values).toBe(
          sorted(data.map(([, value]) => value)),
        );
      },
    );
    await fc.assert(property, { seed: 9, numRuns: 1000 });
  });

  it("give a result or a clear error when damaged", async () => {
    const samples = [
      'Title\nname,score\n"A, b",1.5\nC,-2\nTotal,3\n',
      "a;b\n1,5;x\n2.250,5;y\n",
      "n\n1\n2e3\nNA\n",
      "1, 2, 3",
    ];
    const files = damaged(samples, [
      "\n",
      "\r",
      ",",
      ";",
      "\t",
      '"',
      " ",
      ".",
      "1",
      "e",
      "",
      "sep=",
      "\ufeff",
    ]);
    const flag = fc.boolean();
    const flags = fc.record(
      { column: fc.constantFrom("1", "2", "score", ""), header: flag, decimalComma: flag, thousands: flag },
      { requiredKeys: [] },
    );
    const property = fc.asyncProperty(files, flags, async (file, options) => {
      const result = await read(file, options);
      if (result.ok) expect(result.value.values).toMatch(/^-?\d[\d. -]*$/);
      else expect(`${result.error.code} ${result.error.message}`).toMatch(/^[a-z_]+ \P{Cc}+[.?]$/u);
    });
    await fc.assert(property, { seed: 10, numRuns: 3000 });
  });
});
