import { describe, expect, it } from "vitest";
import { checkWorld, STARTER_WORLD } from "../authoring/index.ts";

/** Each puts its mark before the line's value, or before the line if it has none. */
const opening = (mark) => (line) => line.replace(/^ *(- )?(\w+: (?=\S))?/, `$&${mark}`);

const SLIPS = {
  "an open double quote": opening('"'),
  "an open single quote": opening("'"),
  "an open bracket": opening("["),
  "a lost closing bracket": (line) => line.replace(/[\]}]/, ""),
  "a lost indent": (line) => line.trimStart(),
  "two spaces lost": (line) => line.replace(/^ {2}/, ""),
  "two spaces added": (line) => `  ${line}`,
  "one space added": (line) => ` ${line}`,
  "a tab added": (line) => `\t${line}`,
  "a lost colon": (line) => line.replace(":", ""),
};

function errorsAfter(text, number, slip) {
  const lines = text.split("\n");
  const slipped = lines.with(number - 1, slip(lines[number - 1])).join("\n");
  return checkWorld(slipped).problems.filter(({ severity }) => severity === "error");
}

describe("one slip in the starter", () => {
  const text = STARTER_WORLD;

  it.each(Object.keys(SLIPS))("is named first, nine times in ten, if it is %s", (name) => {
    const cases = text.split("\n").flatMap((line, index) => {
      const [first] =
        line === "" || SLIPS[name](line) === line ? [] : errorsAfter(text, index + 1, SLIPS[name]);
      return first ? { line: index + 1, first } : [];
    });
    const misses = cases.filter(({ line, first }) => first.line !== line);
    expect(cases.length).toBeGreaterThan(4);
    expect(misses.length / cases.length, JSON.stringify(misses)).toBeLessThanOrEqual(0.1);
  });

  it.each([
    [23, "an open double quote", 'The " that opens on this line is never closed'],
    [37, "a lost indent", "it fits with 2 spaces"],
    [22, "a tab added", "tab"],
    [21, "a lost colon", "needs a colon"],
  ])("on line %i, %s, is one error that names its cause", (line, name, cause) => {
    expect(errorsAfter(text, line, SLIPS[name])).toMatchObject([
      { line, message: expect.stringContaining(cause) },
    ]);
  });
});

it("finds a slip beside another mistake, and reports both", () => {
  const text = STARTER_WORLD.replace("start: yard", "start: moon");
  expect(errorsAfter(text, 37, SLIPS["a lost indent"]).map(({ line }) => line)).toEqual([6, 37]);
});

it("does not advise indenting an unknown key into the text above it", () => {
  const text = STARTER_WORLD.replace("into the dark.\n", "into the dark.\n    smell: Flour.\n");
  expect(checkWorld(text).problems).toMatchObject([
    { message: expect.stringContaining('unknown key, "smell"') },
  ]);
});
