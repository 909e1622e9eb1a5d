import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { play } from "../../../test/play.ts";
import { deflateText } from "../../compute/packed-text.ts";
import {
  homeworkFragment,
  homeworkInFragment,
  QUESTION_TYPES,
  quiz,
  USUAL_TYPES,
} from "../../programs/quiz/index.ts";
import { resultsCsv } from "../csv.ts";
import {
  cachedMarker,
  findHandIns,
  gradebookCsv,
  groupHandIns,
  handInCode,
  homeworkKey,
  homeworkResults,
  linkTo,
  newHomework,
  worksheet,
  writeArchive,
} from "./index.ts";

const SITE = "https://school.example/parlor/";
const SEED = "0123456789abcdef8c41f2d7a9035be6";
const HOMEWORK = { title: "Week 3", id: "7f3a9c01be", length: 8, questions: USUAL_TYPES, each: 5 };
const testFile = (path) => readFileSync(new URL(`../../../test/${path}`, import.meta.url));

/** Answers each question in turn. Every third answer has lost its last piece. */
function work(name, count, homework = HOMEWORK, seed = SEED) {
  const { id, ...options } = homework;
  const game = play(quiz, { name, homework: id, ...options }, seed);
  for (const [index, { type, answer }] of worksheet(homework, seed, count).entries()) {
    const isCut = index % 3 === 2 && !/^[a-z]+$/.test(answer);
    game.say(type, "help", isCut ? answer.replace(/(-...|.)$/, "") : answer);
  }
  const { view } = game.session.outcome ? game.now() : game.say("hand in");
  const save = game.session.save();
  return { view, save, link: linkTo(handInCode(save).value, SITE) };
}

const markHandIn = cachedMarker();
async function mark(text) {
  const found = await findHandIns("file", [typeof text === "string" ? Buffer.from(text) : text]);
  return found.map(({ code, line }) => {
    const marked = code.ok ? markHandIn(code.value) : code;
    return marked.value ?? { ...marked.error, line };
  });
}
const namesIn = async (text) => (await mark(text)).map(({ tally, code }) => tally?.name ?? code);

const codeOf = (fields) => {
  const packed = deflateText(typeof fields === "string" ? fields : JSON.stringify(fields));
  return `#handin=1${packed.length.toString(36).padStart(4, "0")}${packed}z`;
};

describe("a hand-in", () => {
  const { link, view, save } = work("Zoë", 6);

  it("is marked as the student's own game was", async () => {
    const [{ homework, tally, answers }] = await mark(link);
    expect(link).toMatch(/^https:..school.example.parlor.homework#handin=[a-z\d]+$/);
    expect(homework).toEqual(HOMEWORK);
    expect(tally).toMatchObject({ name: "Zoë", score: view.score, finished: true });
    expect(answers.map(({ correct }) => correct)).toEqual([true, true, false, true, true, false]);
  });

  it.each([
    ["Year 9 DNA homework!", "Maximilian Fairbanks", USUAL_TYPES],
    ["Year 9 DNA homework!", "Maximilian Fairbanks", QUESTION_TYPES],
    ["Year 9 DNA homework!", "Maximilian Fairbanks", ["translate"]],
    ["Домашнее задание: ДН", "Анастасия Кузнецовой", QUESTION_TYPES],
  ])("has at most 500 characters for 20 answers of 8 bases: %s, %s, %j", (title, name, questions) => {
    for (let attempt = 0; attempt < 20; attempt++) {
      const { link } = work(
        name,
        20,
        { ...HOMEWORK, title, questions, each: 20 },
        `${attempt + 10}${SEED.slice(2)}`,
      );
      expect(link.split("=")[1].length).toBeLessThanOrEqual(500);
    }
  });

  it.each([
    ["a CSV export", `Time,Link\r\n"9:00","${link}"\r\n`],
    ["a chat log", `[9:00] Zoë: here you go (${link}). thanks`],
    ["a wrapped and quoted mail", `> ${link.replace(/.{60}/g, "$&\r\n> ")}\r\n> Regards`],
    ["a mail that is wrapped in the word handin", link.replace("#han", "#han\n> ")],
    ["a saved mail", link.replace("=", "=3D").replace(/.{75}/g, "$&=\n")],
    ["a mail filter's link", `https://filter.example/?url=${encodeURIComponent(link)}&data=1`],
    ["a web page", `<a href="${link}">work</a>`],
    ["a link whose marks were all rewritten", link.replace(/[#=/:.]/g, "-2A")],
    ["a page that shows it shortened", `<a href="${link}">${link.slice(0, 90)}…</a>`],
    [
      "a document that splits it",
      `<w:p><w:r><w:t>${link.replace(/.{99}/, "$&</w:t></w:r><w:r><w:t>")}</w:t></w:r></w:p>`,
    ],
    ["a zip inside a zip", zipSync({ "a.zip": zipSync({ "b.txt": Buffer.from(link) }) })],
    ["the game's own save", save],
    ["UTF-16", Buffer.from(`\ufeffZoë\t${link}`, "utf16le")],
    ["Windows-1252", Buffer.from(`Zoë;${link}`, "latin1")],
  ])("is found in %s", async (_, text) => {
    expect(await mark(text)).toEqual(await mark(link));
  });

  it("is read in capitals", async () => {
    expect(await mark(link.toUpperCase())).toMatchObject([{ id: (await mark(link))[0].id }]);
  });

  it.each([
    ...[
      "proofpoint.txt",
      "safe_links.txt",
      "teams_shortened.html",
      "ms_forms.xlsx",
      "google_forms.csv.zip",
      "canvas_submissions.zip",
    ].map((file) => [file, ["Ada", "Bo", "Cy"]]),
    ["bo.docx", ["Bo"]],
    ["base64.eml", ["Bo"]],
  ])("is marked from %s, with no error", async (file, names) => {
    expect(await namesIn(testFile(`hand-ins/${file}`))).toEqual(names);
  });

  it("is not looked for past a depth or a size, and a member with none is named", async () => {
    const nested = (depth) => (depth ? zipSync({ inner: nested(depth - 1) }) : Buffer.from(link));
    expect([await namesIn(nested(3)), await namesIn(nested(4))]).toEqual([["Zoë"], ["limit_exceeded"]]);
    expect(await namesIn(zipSync({ big: new Uint8Array(101 * 2 ** 20) }, { level: 1 }))).toEqual([
      "limit_exceeded",
    ]);
    const found = await findHandIns("all.zip", [
      zipSync({ "a.txt": Buffer.from(link), "b.txt": Buffer.from("Sorry") }),
    ]);
    expect(found[1]).toMatchObject({ file: "all.zip/b.txt", code: { error: { code: "no_values" } } });
  });

  it("is reported by its line if it is cut anywhere or has a changed letter, and the next is still marked", async () => {
    const start = link.indexOf("=") + 1;
    const [{ id }] = await mark(link);
    for (let at = start; at < link.length - 1; at++) {
      const changed = link.slice(0, at) + (link[at] === "a" ? "b" : "a") + link.slice(at + 1);
      expect(await mark(`first\n${link.slice(0, at)}\n${link}`)).toMatchObject([
        { code: expect.stringMatching(/invalid_link|newer_save/), line: 2 },
        { id },
      ]);
      // A few bits of the packing carry no data.
      const [first, second] = await mark(`${changed}\n${link}`);
      expect([first.id ?? id, second.id]).toEqual([id, id]);
    }
  });

  it.each([
    ["that unpacks to 50 MB", codeOf(" ".repeat(45_000_000)), "limit_exceeded"],
    ["of 100,000 characters", `#handin=1${(100_000).toString(36)}${"A".repeat(100_001)}`, "limit_exceeded"],
    ["with many long strands", codeOf(["T", "s", 10_000, [1], "A", Array(3000).fill("1")]), "limit_exceeded"],
    ["with an input that the quiz refuses", codeOf(["T", "s", 8, [1], "A", ["9"]]), "invalid_link"],
    ["with fields of the wrong kind", codeOf([{}, 1, "8", [1], "A", []]), "invalid_link"],
    ["of a later version", "#handin=parlorhw30004aaaaz", "newer_save"],
    ["that is the homework's own link", `${SITE}play/quiz${homeworkFragment(HOMEWORK)}`, "invalid_link"],
    ["that is a game's address", `${SITE}play/quiz/?game=0123456789`, "invalid_link"],
  ])("is refused %s", async (_, text, code) => {
    expect(await mark(text)).toMatchObject([{ code }]);
  });

  it("of version 1 is read, and has the same ids", async () => {
    const [marked] = await mark(
      readFileSync(new URL("../../../test/fixtures/hand-in-1/link.txt", import.meta.url)),
    );
    expect(marked).toMatchObject({ id: "4b6d1ed35502792d", tally: { name: "Zoë", score: -3 } });
    expect(homeworkKey(marked.homework)).toBe("97a70e20d5937d9d");
  });
});

it("refuses a homework's link that is cut short anywhere", () => {
  const { value: homework } = newHomework({ title: " A & B ", length: 12, questions: ["translate"] });
  const fragment = homeworkFragment(homework);
  expect(homeworkInFragment(fragment).value).toEqual({
    title: "A & B",
    length: "12",
    questions: "translate",
    homework: homework.id,
  });
  for (let end = "#title=".length; end < fragment.length; end++)
    expect(homeworkInFragment(fragment.slice(0, end)).ok).toBe(false);
});

it("refuses settings that would not fit in a hand-in, and the largest that it takes do fit", () => {
  const settings = { title: "Long", questions: ["reverse"], length: 10_000 };
  expect(newHomework({ ...settings, each: 11 }).error.code).toBe("limit_exceeded");
  expect(work("Ada", 10, newHomework({ ...settings, each: 10 }).value).link).toContain("#handin=parlorhw2");
});

it("plays a link of version 1, and groups its hand-ins with those that were stored", async () => {
  const [stored] = JSON.parse(testFile("fixtures/homework-1/stored.json"));
  const { seed, title, length, questions } = homeworkInFragment(
    `${testFile("fixtures/homework-1/link.txt")}`,
  ).value;
  const game = play(
    quiz,
    { name: "Di", title, length: Number(length), questions: questions.split(",") },
    seed,
  );
  game.say("quit");
  const [group, ...others] = groupHandIns([
    ...(await mark(testFile("fixtures/homework-1/hand-ins.txt"))),
    ...(await mark(handInCode(game.session.save()).value)),
  ]);
  expect([homeworkKey(group.homework), others]).toEqual([stored.id, []]);
  expect(group.handIns.map(({ id }) => id).slice(0, 3)).toEqual([
    ...stored.handIns.map(({ id }) => id),
    ...stored.removed,
  ]);
  expect(homeworkResults(group.homework, group.handIns).students.map(({ right }) => right)).toEqual([
    2, 1, 1, 0,
  ]);
});

it("of version 2 is read, and has the same ids", async () => {
  const [marked] = await mark(testFile("fixtures/hand-in-2/link.txt"));
  expect(marked).toMatchObject({ id: "8327bb34ed7c513e", tally: { name: "Zoë" } });
  expect(homeworkKey(marked.homework)).toBe("7af281ea1519af4f");
  expect(homeworkInFragment(`${testFile("fixtures/hand-in-2/homework.txt")}`).value.homework).toBe(
    marked.homework.id,
  );
});

describe("results", () => {
  const resultsOf = async (...works) => {
    const [{ homework, handIns }] = groupHandIns(await mark(works.map(({ link }) => link).join("\n")));
    return homeworkResults(homework, handIns);
  };

  it("keep two students with one name, say who is complete, and flag one game under two names", async () => {
    const results = await resultsOf(work("Sam", 20), work("Sam", 20, HOMEWORK, "other"), work("Kim", 2));
    expect(results).toMatchObject({
      total: 20,
      students: [
        { label: "Sam", right: 14, complete: true, winning: false, sameGameAs: ["Kim"] },
        { label: "Sam (2)", complete: true },
        { label: "Kim", right: 2, complete: false, sameGameAs: ["Sam"] },
      ],
    });
    expect(results.students[1].sameGameAs).toBeUndefined();
    expect(resultsCsv(results)).toMatch(
      /attempts,Total,Complete,Finished,Same game as\r\nSam,.*,20,yes,yes,Kim\r/,
    );
  });

  it("keep an easier copy of a link apart", async () => {
    const easier = work("Bo", 4, { ...HOMEWORK, each: 1 });
    expect(groupHandIns(await mark(`${work("Ada", 4).link}\n${easier.link}`))).toHaveLength(2);
  });

  it("make one table across weeks, whatever a name's case, accents and spacing", async () => {
    const homeworks = [
      {
        title: "One",
        results: await resultsOf(
          work("Zoë Li", 20),
          work("Bo", 2, HOMEWORK, "b"),
          work("bo", 20, HOMEWORK, "c"),
        ),
      },
      { title: "Two", results: await resultsOf(work("ZOE  LI", 20), work("=Al", 20, HOMEWORK, "d")) },
    ];
    expect(gradebookCsv(homeworks).trim().split("\r\n")).toEqual([
      "Name,One (out of 20),Two (out of 20)",
      "'=Al,,14",
      "Bo,2 (incomplete) and 14,",
      "Zoë Li,14,14",
    ]);
  });
});

describe("a teacher's archive", () => {
  const [sam, bo] = ["xX_sam_Xx", "Renamed: Bo"].map((name) => work(name, 2).link.split("=")[1]);
  const archive = writeArchive(
    [
      { code: sam, own: "xX_sam_Xx", renamed: "Sam Ünal" },
      { code: bo, own: "Renamed: Bo", renamed: null },
    ],
    "https://school.example/",
  );
  const renames = async (text) =>
    (await findHandIns("", [new TextEncoder().encode(text)])).map(({ renamed }) => renamed);

  it.each([archive, `\n${archive}`, `\ufeff${archive.replaceAll("\n", "\r\n")}`])(
    "keeps her renames: %#",
    async (text) => {
      expect(await renames(text)).toEqual(["Sam Ünal", undefined]);
    },
  );

  it("is the only file that can rename a student", async () => {
    expect(await renames(`Time,Link\n${archive}`)).toEqual([undefined, undefined]);
  });
});
