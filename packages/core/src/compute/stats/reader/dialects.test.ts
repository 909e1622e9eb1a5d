import fc from "fast-check";
import { expect, it } from "vitest";
import { optionsThatGive, read } from "../../../../test/files.ts";

const pick = fc.constantFrom;

const tables = fc.record({
  tenths: fc.uniqueArray(fc.integer({ min: -500, max: 9000 }), { minLength: 3, maxLength: 14 }),
  dialect: pick(",", ";", "\t", "|", "markdown", "aligned", " "),
  hasDecimalCommas: fc.boolean(),
  hasHeader: pick(true, true, false),
  hasIds: fc.boolean(),
  names: pick(["Ada", "Bo", "Zoë"], ["Ada King", "Bo", "Cy de Vries"]),
  preamble: fc.subarray(["Marks for spring", "# exported 2024-05-01, by the office", ""]),
  subhead: pick("", "", "Points Possible", "(unit)"),
  unit: pick("#", "#", "$#", "#%", "#kg"),
  holes: fc.array(fc.tuple(fc.nat(), pick("NA", "..", "-", "?", "NULL", "#N/A", "absent", "-999")), {
    maxLength: 2,
  }),
  summaries: fc.oneof(
    { arbitrary: fc.subarray(["Total", "Class average", "Median", "Highest"]), weight: 4 },
    pick(["Toplam", "Ortalama"], ["Total", "Max"]),
  ),
  footnote: pick("", "", "Source: the office", "# end"),
});

function write(table) {
  const { tenths, dialect, unit, hasIds, hasHeader } = table;
  // With no header, "Ada 12,5" has two readings.
  const mark = table.hasDecimalCommas && dialect !== "," && (hasHeader || dialect !== " ") ? "," : ".";
  const cell = (value, places = 1) => unit.replace("#", (value / 10).toFixed(places).replace(".", mark));
  const row = (label, value, id = "") =>
    hasIds
      ? [label, id || (dialect.trim() === "" || dialect === "aligned" ? "NA" : ""), value]
      : [label, value];

  const data = tenths.map((value, index) => row(table.names[index % 3], cell(value), String(101 + index)));
  for (const [place, text] of table.holes) {
    data.splice(
      1 + (place % (data.length - 1)),
      0,
      row("Di", text === "-999" ? unit.replace("#", text) : text, "99"),
    );
  }

  const sorted = tenths.toSorted((a, b) => a - b);
  const sum = tenths.reduce((total, value) => total + value);
  const figures = {
    Total: cell(sum),
    Toplam: cell(sum),
    "Class average": cell(sum / tenths.length, 2),
    Ortalama: cell(sum / tenths.length, 2),
    Median: cell((sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2, 2),
    Max: cell(sorted.at(-1)),
    Highest: cell(sorted.at(-1)),
  };
  const subhead =
    table.subhead === "(unit)" ? row("(text)", "(unit)", "(no)") : row(table.subhead, cell(10_000));
  const rows = [
    ...(hasHeader ? [row("name", "score", "id")] : []),
    ...(hasHeader && table.subhead ? [subhead] : []),
    ...data,
    ...table.summaries.map((label) => row(label, figures[label])),
  ];

  const join = (cells) => {
    if (dialect === "markdown") return `| ${cells.join(" | ")} |`;
    if (dialect !== "aligned") return cells.join(dialect);
    return cells.map((text, index) => (index === 0 ? text.padEnd(16) : text.padStart(12))).join("");
  };
  return [...table.preamble, ...rows.map(join), table.footnote].join("\n");
}

it("a table in any dialect gives the clean values, at once or by following choices", async () => {
  let atOnce = 0;
  const property = fc.asyncProperty(tables, async (table) => {
    const text = write(table);
    const clean = table.tenths
      .toSorted((a, b) => a - b)
      .map((value) => value / 10)
      .join(" ");

    const result = await read(text);
    if (result.ok) {
      atOnce++;
      expect(result.value.values, text).toBe(clean);
    } else expect(await optionsThatGive(text, ({ values }) => values === clean), text).toBeDefined();
  });
  await fc.assert(property, { seed: 17, numRuns: 500 });
  expect(atOnce).toBeGreaterThan(50);
});
