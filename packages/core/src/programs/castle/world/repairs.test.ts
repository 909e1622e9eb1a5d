import { describe, expect, it } from "vitest";
import { checkWorld, parseWorld, STARTER_WORLD } from "../authoring/index.ts";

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

describe("a beginner's slip", () => {
  const errorsWith = (from, to) =>
    checkWorld(STARTER_WORLD.replace(from, to)).problems.filter(({ severity }) => severity === "error");
  const SHED_TEXT = "text: Something with a wick hangs from a nail.";

  it.each(["A sign says: keep out.", '"Get out!" shouts the cook.', "It's 'late': go", "@home, at last"])(
    "gets a quoted form that works, for %s",
    (typed) => {
      const [{ line, message }] = errorsWith(SHED_TEXT, `text: ${typed}`);
      const world = parseWorld(STARTER_WORLD.replace(SHED_TEXT, message.split("Write it as ")[1])).value;
      expect([line, world.rooms[1].text]).toEqual([23, typed]);
    },
  );

  it.each([
    ["      - loft\n", "      -loft\n", "needs a space"],
    ["exits: [mill, shed, lane]", "exits:\n      -mill\n      -shed", "needs a space"],
    ["  shed:\n", "    shed:\n", "indented"],
    [
      /^ {4}(?=name: The Shed|text: Something|finds: .lamp|exits: .yard)/gm,
      "  ",
      "indented further than its id",
    ],
    ["- to: cellar", "- cellar", '"- to: cellar"'],
    [/( {4}text: Something[\s\S]*)( {4}name: The Loft)/, "  $1 $2", "at or just below"],
  ])("is one error that names its cause: %j as %j", (from, to, cause) => {
    expect(errorsWith(from, to)).toMatchObject([{ message: expect.stringContaining(cause) }]);
  });
});
