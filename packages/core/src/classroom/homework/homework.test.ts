import { readFileSync } from "node:fs";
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
import { handInLink, homeworkId, markFile, newHomework, worksheet } from "./index.ts";

const SITE = "https://school.example/parlor/";
const HOMEWORK = { title: "Week 3", seed: "0123456789", length: 8, questions: USUAL_TYPES };

/** Answers each question in turn. Every third answer has lost its last piece. */
function work(name, count, { seed, ...options } = HOMEWORK) {
  const game = play(quiz, { name, ...options }, seed);
  for (const [index, { type, answer }] of worksheet({ seed, ...options }, count).entries()) {
    game.say(type, "help", index % 3 === 2 ? answer.replace(/(-...|.)$/, "") : answer);
  }
  const { view } = game.say("quit");
  return { view, link: handInLink(game.session.save(), SITE).value };
}

async function mark(text) {
  const all = [];
  for await (const marked of markFile([typeof text === "string" ? Buffer.from(text) : text]))
    all.push(marked.value ?? marked.error);
  return all;
}

const codeOf = (fields) => {
  const packed = deflateText(typeof fields === "string" ? fields : JSON.stringify(fields));
  return `#handin=1${packed.length.toString(36).padStart(4, "0")}${packed}z`;
};

describe("a hand-in", () => {
  const { link, view } = work("Zoë", 6);

  it("is marked as the student's own game was, and the worksheet has the same strands", async () => {
    const [{ homework, tally, answers }] = await mark(link);
    expect(link).toMatch(/^https:..school.example.parlor.homework#handin=[\w-]+$/);
    expect(homework).toEqual(HOMEWORK);
    expect(tally).toMatchObject({ name: "Zoë", score: view.score, finished: true });
    expect(answers.map(({ correct }) => correct)).toEqual([true, true, false, true, true, false]);
  });

  it.each([
    ["Year 9 DNA homework!", "Maximilian Fairbanks", USUAL_TYPES],
    ["Year 9 DNA homework!", "Maximilian Fairbanks", QUESTION_TYPES],
    ["Year 9 DNA homework!", "Maximilian Fairbanks", ["translate"]],
    ["Домашнее задание: ДН", "Анастасия Кузнецовой", QUESTION_TYPES],
  ])("has at most 400 characters for 20 answers of 8 bases: %s, %s, %j", (title, name, questions) => {
    for (let attempt = 0; attempt < 20; attempt++) {
      const { link } = work(name, 20, { title, seed: `a1b2c3d4${attempt + 10}`, length: 8, questions });
      expect(link.split("#")[1].length).toBeLessThanOrEqual(400);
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
    ["UTF-16", Buffer.from(`\ufeffZoë\t${link}`, "utf16le")],
    ["Windows-1252", Buffer.from(`Zoë;${link}`, "latin1")],
  ])("is found in %s", async (_, text) => {
    expect(await mark(text)).toEqual(await mark(link));
  });

  it("is reported by its line if it is cut anywhere or has a changed letter, and the next is still marked", async () => {
    const start = link.indexOf("=") + 1;
    const [{ id }] = await mark(link);
    for (let at = start; at < link.length - 1; at++) {
      const changed = link.slice(0, at) + (link[at] === "A" ? "B" : "A") + link.slice(at + 1);
      expect(await mark(`first\n${link.slice(0, at)}\n${link}`)).toMatchObject([
        { code: "invalid_link", line: 2 },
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
    ["of a later version", "#handin=20004AAAAz", "newer_save"],
  ])("is refused %s", async (_, text, code) => {
    expect(await mark(text)).toMatchObject([{ code }]);
  });

  it("of version 1 is read, and has the same ids", async () => {
    const [marked] = await mark(
      readFileSync(new URL("../../../test/fixtures/hand-in-1/link.txt", import.meta.url)),
    );
    expect(marked).toMatchObject({ id: "4b6d1ed35502792d", tally: { name: "Zoë", score: -3 } });
    expect(homeworkId(marked.homework)).toBe("97a70e20d5937d9d");
  });
});

it("refuses a homework's link that is cut short anywhere", () => {
  const { value: homework } = newHomework({ title: " A & B ", length: 12, questions: ["translate"] });
  const fragment = homeworkFragment(homework);
  expect(homeworkInFragment(fragment).value).toEqual({
    title: "A & B",
    length: "12",
    questions: "translate",
    seed: homework.seed,
  });
  for (let end = "#title=".length; end < fragment.length; end++)
    expect(homeworkInFragment(fragment.slice(0, end)).ok).toBe(false);
});
