import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { marked } from "../../authoring.ts";
import { seededRandom } from "../../engine/index.ts";
import { isWrong } from "./align.ts";
import { diagnose } from "./diagnose.ts";
import { explain, lineUp } from "./explain.ts";
import { drawStrand, QUESTIONS, solve, USUAL_TYPES } from "./questions/index.ts";
import { commonestMistake, countAnswer, NO_ANSWERS } from "./review.ts";

it.each([
  ["complement", "CCAAAT", "copied"],
  ["reverse", "CCAAAT", "copied"],
  ["compress", "CCAAAT", "copied"],
  ["complement", "TAAACC", "reversed_instead"],
  ["reverse", "GGTTTA", "complemented_instead"],
  ["complement", "ATTTGG", "reverse_complemented"],
  ["reverse", "ATTTGG", "reverse_complemented"],
  ["compress", "C2A3T", "count_after_letter"],
  ["compress", "C2A3T1", "count_after_letter"],
  ["compress", "2C3A1T", "count_of_one"],
  ["compress", "2C2AAT", "split_run"],
  ["compress", "CC3AT", "split_run"],
  ["compress", "2C4AT", "wrong_length"],
  ["compress", "99999999999A", "wrong_length"],
  ["compress", "2C3AG", "wrong_base"],
  ["compress", "2C3AT4", "wrong_base"],
  ["complement", "GGTTA", "wrong_length"],
  ["complement", "GGTTTC", "wrong_base"],
  ["expand", "TAAACC", "wrong_base"],
  ["expand", "CCAAT", "wrong_length"],
])("diagnoses %s of CCAAAT as %s: %s", (type, given, diagnosis) => {
  expect(diagnose({ type, strand: "CCAAAT" }, given)).toBe(diagnosis);
});

it.each([
  ["complement", "GTTGTGAG", "ACCACAGA", "wrong_pairs"],
  ["complement", "GTTGTGAG", "GAAGAGTG", "wrong_pairs"],
  ["complement", "GTTATTAT", "AAATAATA", "wrong_base"],
  ["complement", "GTTGTGAG", "AAAAAAAA", "wrong_base"],
  ["compress", "CTCATGGA", "2A2C2G2T", "counted_totals"],
  ["compress", "CTCATGGA", "T2G2A2C2", "counted_totals"],
  ["compress", "CTCATGGA", "2A2C2G2G", "wrong_base"],
  ["compress", "CCAAAT", "CAT", "counts_ignored"],
  ["expand", "CCAAAT", "CAT", "counts_ignored"],
  ["expand", "CAGGTTT", "CAAGGGT", "count_misplaced"],
  ["expand", "CCAAAT", "CCCAT", "count_misplaced"],
])("diagnoses %s of %s as %s: %s", (type, strand, given, diagnosis) => {
  expect(diagnose({ type, strand }, given)).toBe(diagnosis);
});

// Students, sharing no code with the product. Each takes what is shown, and dice for its own quirks.
const swap = (from, to) => (shown) => shown.replace(/./g, (base) => to[from.indexOf(base)]);
const backwards = (shown) => [...shown].reverse().join("");
const runs = (write) => (shown) => shown.replace(/(.)\1*/g, (run, base) => write(run.length, base));
const one = (roll, ...ways) => ways[roll(0, ways.length - 1)];

const STUDENTS = [
  ["copied", "complement", (shown) => shown],
  ["copied", "reverse", (shown) => shown],
  ["copied", "compress", (shown) => shown],
  ["reversed_instead", "complement", backwards],
  ["complemented_instead", "reverse", swap("ACGT", "TGCA")],
  ["reverse_complemented", "complement", (shown) => backwards(swap("ACGT", "TGCA")(shown))],
  ["reverse_complemented", "reverse", (shown) => backwards(swap("ACGT", "TGCA")(shown))],
  ["count_after_letter", "compress", runs((count, base) => base + (count > 1 ? count : ""))],
  ["count_of_one", "compress", runs((count, base) => count + base)],
  ["split_run", "compress", runs((count, base) => `2${base}`.repeat(count / 2) + base.repeat(count % 2))],
  [
    "wrong_pairs",
    "complement",
    (shown, roll) => swap("ACGT", one(roll, "GTAC", "CATG", "TCGA", "AGCT"))(shown),
  ],
  [
    "counted_totals",
    "compress",
    (shown, roll) =>
      [...one(roll, "ACGT", "ATCG", new Set(shown))]
        .map((base) => [shown.split(base).length - 1, base])
        .map(([count, base]) => (count > 1 ? count + base : base.repeat(count)))
        .join(""),
  ],
  [
    "count_added",
    "expand",
    (shown) => shown.replace(/(\d+)(\D)/g, (_, count, base) => base + base.repeat(count)),
  ],
  ["run_repeated", "compress", runs((count, base) => (count > 1 ? count : "") + base.repeat(count))],
  ["counts_ignored", "compress", runs((_, base) => base)],
  ["counts_ignored", "expand", (shown) => shown.replace(/\d/g, "")],
  [
    "count_misplaced",
    "expand",
    (shown) => shown.replace(/(\D)(\d+)/g, (_, base, count) => base.repeat(count)).replace(/\d/g, ""),
  ],
];

/** The wrong answers that a student gives to 1,000 strands, played as the game would show them. */
function wrongAnswers(type, answer, length = 12, mistake = undefined) {
  const random = seededRandom("students");
  return Array.from({ length: 1_000 }, (_, k) => {
    const strand = drawStrand(random, type, length, k, mistake);
    const expected = solve({ type, strand });
    const shown = type === "expand" ? solve({ type: "compress", strand }) : strand;
    const given = answer(shown, random("quirk", k), expected);
    return { question: type, strand, expected, given, diagnosis: diagnose({ type, strand }, given) };
  }).filter(({ given, expected }) => given !== expected);
}

it.each(STUDENTS)("names %s in %s at least 95% of the time", (diagnosis, type, student) => {
  const clear = wrongAnswers(type, student).filter(
    ({ strand, given }) =>
      Object.values(QUESTIONS[type].misconceptions).filter(({ fits, answers }) =>
        fits ? fits(strand, given, solve({ type, strand })) : answers(strand).includes(given),
      ).length < 2,
  );
  // A strand that is copied to Compress always fits split_run too, so those are all counted.
  const counted = clear.length > 0 ? clear : wrongAnswers(type, student);

  expect(counted.length).toBeGreaterThan(300);
  expect(
    counted.filter((answer) => answer.diagnosis === diagnosis).length / counted.length,
  ).toBeGreaterThanOrEqual(0.95);
});

it.each(STUDENTS)(
  "gives no right answer in practice that is aimed at %s in %s",
  (diagnosis, type, student) => {
    for (const length of [4, 8]) expect(wrongAnswers(type, student, length, diagnosis)).toHaveLength(1_000);
  },
);

it("aims a mutation, and a misconception's other name", () => {
  const drawn = (type, mistake) =>
    Array.from({ length: 50 }, (_, k) => drawStrand(seededRandom("aim"), type, 4, k, mistake));
  expect(new Set(drawn("mutation", "missed_stop").map(QUESTIONS.mutation.solve))).toEqual(
    new Set(["nonsense"]),
  );
  expect(drawn("expand", "count_after_letter")).toEqual(drawn("expand", "count_misplaced"));
  expect(drawn("expand", "missed_stop")).toEqual(drawn("expand"));
});

it("draws the strands that 1.2 drew, on which its hand-ins are replayed", () => {
  const strands = [...USUAL_TYPES, "transcribe", "translate"].flatMap((type) =>
    [1, 2, 3, 4, 8, 30].flatMap((length) =>
      Array.from({ length: 50 }, (_, k) => drawStrand(seededRandom("1.2"), type, length, k)),
    ),
  );
  expect(createHash("sha1").update(strands.join()).digest("hex")).toBe(
    "07dd1d75585e0924cd0829fce984a805ccbba184",
  );
});

it("counts one misconception in two questions as one", () => {
  const counts = [
    ...Array(2).fill({ question: "compress", diagnosis: "count_after_letter" }),
    ...Array(2).fill({ question: "expand", diagnosis: "count_misplaced" }),
    ...Array(3).fill({ question: "reverse", diagnosis: "wrong_base" }),
  ].reduce(countAnswer, NO_ANSWERS);
  expect(commonestMistake([counts])).toEqual({
    diagnosis: "count_after_letter",
    question: "compress",
    players: 1,
    times: 4,
  });
});

it("calls two swapped neighbours a slip, unless they give the reverse complement", () => {
  const swapped = wrongAnswers(
    "complement",
    (_, roll, right) => right.replace(new RegExp(`^(.{${roll(0, 2)}})(.)(.)`), "$1$3$2"),
    4,
  );
  for (const { given, expected, diagnosis } of swapped)
    expect(diagnosis).toBe(given === backwards(expected) ? "reverse_complemented" : "wrong_base");
});

it.each([...USUAL_TYPES, "transcribe", "replicate"])(
  "explains slips in %s with facts that are true",
  (type) => {
    const spoil = (text, roll) =>
      [...text].toSpliced(roll(0, text.length), roll(0, 1), one(roll, "", ..."ACGT")).join("");
    const pair = swap("ACGT", type === "transcribe" ? "UGCA" : "TGCA");
    const expand = (text) => text.replace(/(\d+)(\D)/g, (_, count, base) => base.repeat(count));
    for (const answer of wrongAnswers(
      type,
      (_, roll, right) => spoil(spoil(spoil(right, roll), roll), roll),
      8,
    )) {
      const { strand, given, expected } = answer;
      const { text } = marked(...explain(answer));
      const facts = [
        [/Base (\d+) from the (?:old strand's 3′ )?end is (\w)/, (place, base) => strand.at(-place) === base],
        [
          /(\w)(?:, which)? pairs with (\w)/,
          (base, partner) => strand.includes(base) && pair(base) === partner,
        ],
        [/(\w+) becomes (\w+)/, (run, short) => strand.includes(run) && expand(short) === run],
        [/(\w+) stands for (\w+)/, (short, run) => strand.includes(run) && expand(short) === run],
        [/A lone (\w) stays/, (base) => strand.match(/(.)\1*/g).includes(base)],
        [/wrote (?:an extra )?(\w+)\.$/, (piece) => given.includes(piece)],
        [
          /(\d+) bases? too (\w+)/,
          (count, way) =>
            /\d/.test(given) || given.length - expand(expected).length === (way === "long" ? +count : -count),
        ],
      ].filter(([pattern]) => pattern.test(text));
      expect(facts.length, text).toBeGreaterThan(0);
      for (const [pattern, holds] of facts)
        expect(holds(...pattern.exec(text).slice(1)), `${strand} ${given}: ${text}`).toBe(true);
    }
  },
);

describe.each([...USUAL_TYPES, "transcribe", "replicate"])("a single slip in %s", (type) => {
  const slips = wrongAnswers(type, (_, roll, expected) => {
    const bases = [...expected.matchAll(/\D/g)];
    const { index, 0: base } = one(roll, ...bases);
    const changed = one(roll, ..."ACGT".replace(base, ""));
    const slip = one(roll, changed, base + one(roll, ..."ACGT"), "");
    return expected.slice(0, index) + slip + expected.slice(index + 1);
  });

  it("gets a misconception's name at most 5% of the time", () => {
    const named = slips.filter(({ diagnosis }) => diagnosis !== "wrong_base" && diagnosis !== "wrong_length");
    expect(slips).toHaveLength(1_000);
    expect(named.length / slips.length).toBeLessThanOrEqual(0.05);
  });

  it("is lined up as one difference, with nothing lost", () => {
    for (const slip of slips) {
      const columns = lineUp(slip);
      expect(columns.map(({ given }) => given).join("")).toBe(slip.given);
      expect(columns.map(({ expected }) => expected).join("")).toBe(slip.expected);
      // Dropping the letter of a counted run joins its count to the next run, and so spoils two.
      expect(columns.filter(isWrong).length).toBeLessThanOrEqual(type === "compress" ? 2 : 1);
    }
  });
});

const attempt = (type, strand, given) => ({
  question: type,
  expected: solve({ type, strand }),
  given,
  diagnosis: diagnose({ type, strand }, given),
});

it.each([
  ["complement", "GTTGTGAG", "ACCACAGA", "G pairs with C; you wrote A.", 8],
  [
    "complement",
    "GATTACAG",
    "CTAAGTC",
    "Your answer is 1 base too short. A pairs with T; you left it out.",
    1,
  ],
  ["complement", "GATTACAG", "CGAATGTG", "A pairs with T; you wrote G.", 2],
  ["complement", "GATCGATCGATC", "TAGCTAGCTAGA", "G pairs with C; you left it out.", 2],
  ["reverse", "AATCG", "GCCTAA", "You wrote an extra C.", 1],
  ["reverse", "AATCG", "GCAAA", "Base 3 from the end is T; you wrote A.", 1],
  ["compress", "CCAAAT", "2C4AT", "1 base too long. AAA becomes 3A; you wrote 4A.", 1],
  ["compress", "CCAAAT", "C2A3T", "CC becomes 2C; you wrote C2.", 2],
  ["compress", "CCAAAT", "2C3A1T", "A lone T stays T; you wrote 1T.", 1],
  ["compress", "CCAAAT", "2C2AAT", "AAA becomes 3A; you wrote 2AA.", 1],
  ["compress", "CCAAATGG", "C2A4TG2", "1 base too long. CC becomes 2C; you wrote C2.", 3],
  ["compress", "CCAAATGG", "2C3ATG2", "GG becomes 2G; you wrote G2.", 1],
  ["compress", "CCAAAT", "2CC3AAAT", "CC becomes 2C; you wrote 2CC.", 2],
  ["compress", "GATTC", "GATTC", "TT becomes 2T; you wrote TT.", 1],
  ["expand", "CCAAAT", "CCAAT", "3A stands for AAA; you wrote AA.", 1],
  ["expand", "CCAAAT", "CCAAAAT", "3A stands for AAA; you wrote AAAA.", 1],
  ["expand", "A".repeat(30), "C", `you wrote C.`, 30],
])("explains %s of %s as %s in its own letters", (type, strand, given, ending, differences) => {
  expect(marked(...explain(attempt(type, strand, given))).text.slice(-ending.length)).toBe(ending);
  expect(lineUp(attempt(type, strand, given)).filter(isWrong)).toHaveLength(differences);
});

it("shows a strand to reverse as it was asked, with no gaps in it", () => {
  expect(lineUp(attempt("reverse", "AATCG", "GCCTAA")).map(({ shown }) => shown)).toEqual([..."AATCG", ""]);
});

it("lines up slips far apart in the longest strand", () => {
  const strand = drawStrand(seededRandom("long"), "reverse", 10_000, 0);
  const right = solve({ type: "reverse", strand });
  const given = right.slice(0, 50) + right.slice(51, 9_000) + right.slice(9_001);
  expect(lineUp(attempt("reverse", strand, given)).filter(isWrong)).toHaveLength(2);
});
