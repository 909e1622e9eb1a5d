import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { begin, step } from "../engine/index.ts";
import { quiz, USUAL_TYPES } from "../programs/quiz/index.ts";
import { solve } from "../programs/quiz/questions/index.ts";
import { answerRows, resultsCsv } from "./csv.ts";
import {
  addTurn,
  admit,
  assignLabels,
  BLANK_TALLY,
  classTitle,
  classResults as resultsFor,
  stepInClass,
  studentName,
} from "./index.ts";

const classResults = (students, offered = USUAL_TYPES) => resultsFor(students, { questions: offered });
const opening = () => begin(quiz, { seed: "class", options: { length: 8 } }).value;

/** Answers to the question that is being asked. */
const right = (question) => solve(question);
const reversed = ({ strand }) => solve({ type: "reverse", strand });
const copied = ({ strand }) => strand;

function student(...inputs) {
  let { snapshot, turn } = opening();
  let tally = addTurn(BLANK_TALLY, turn);
  for (const input of inputs) {
    const text = typeof input === "string" ? input : input(snapshot.state.question);
    ({ snapshot, turn } = step(snapshot, { seat: 0, text }).value);
    tally = addTurn(tally, turn);
  }
  return { id: String(inputs[0]), renamed: null, tally };
}

describe("results", () => {
  const { students, questions } = classResults([
    student("Kim", "1", right, "2", right, "3", right, "help", "4", right, "quit"),
    student("Lee", "1", copied, "1", copied, "1", copied, "1", reversed),
    student("Sam", "1", reversed, "2"),
    student(),
  ]);

  it("are given by student", () => {
    expect(students).toMatchObject([
      { name: "Kim", score: 10, attempts: 4, right: 4, winning: true, finished: true },
      { name: "Lee", score: -4, attempts: 4, right: 0, winning: false, finished: false },
      {
        name: "Sam",
        score: -1,
        questions: { complement: { attempts: 1, right: 0 }, reverse: { attempts: 0 } },
      },
      { name: null, label: "No name yet", score: 0, attempts: 0 },
    ]);
  });

  it("are given by question, with the mistake of the most students first", () => {
    expect(questions[0]).toMatchObject({ type: "complement", attempts: 6, right: 1, accuracy: 1 / 6 });
    expect(questions[0].diagnoses).toEqual([
      {
        diagnosis: "reversed_instead",
        students: 2,
        studentIds: ["Lee", "Sam"],
        answers: 2,
        text: "2 students reversed instead of complementing",
      },
      {
        diagnosis: "copied",
        students: 1,
        studentIds: ["Lee"],
        answers: 3,
        text: "1 student copied the strand unchanged",
      },
    ]);
  });

  it("put the commoner of two mistakes first when as many students made each", () => {
    const [{ diagnoses }] = classResults([
      student("Lee", "1", copied, "1", reversed, "1", reversed),
    ]).questions;
    expect(diagnoses.map(({ diagnosis }) => diagnosis)).toEqual(["reversed_instead", "copied"]);
  });

  it("have no accuracy before the first attempt", () => {
    expect(classResults([]).questions.map(({ accuracy }) => accuracy)).toEqual([null, null, null, null]);
  });

  it("tell equal names apart, however they are disguised", () => {
    const named = ["Sam", "Sam (2)", "SAM", "Sa\u200bm", "Ｓam"].map((name) => student(name));
    const { students } = classResults([...named, { ...student("Kim"), renamed: "Sam (3)" }]);
    const labels = ["Sam", "Sam (2)", "SAM (3)", "Sa\u200bm (4)", "Ｓam (5)", "Sam (3) (2)"];
    expect(students.map(({ label }) => label)).toEqual(labels);
  });
});

describe("the CSV", () => {
  const csv = (...inputs) => resultsCsv(classResults([student(...inputs)]));

  it("has a byte-order mark, a header, and scores that stay numbers", () => {
    expect(csv("Zoë", "1", copied).split("\r\n")).toEqual([
      "\ufeffName,Score,Attempts,Right,Complement right,Complement attempts,Reverse right,Reverse attempts," +
        "Compress right,Compress attempts,Expand right,Expand attempts,Has 10 points,Finished",
      "Zoë,-1,1,0,0,1,0,0,0,0,0,0,no,no",
      "",
    ]);
  });

  it.each(["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1", '=A1,"b"'])("puts an apostrophe before %s", (name) => {
    expect(parse(csv(name), { bom: true })[1][0]).toBe(`'${name}`);
  });

  it.each(['Kim, "K"', "Kim; Lee"])("quotes %s", (name) => {
    expect(csv(name)).toContain('\r\n"Kim');
    expect(parse(csv(name), { bom: true })[1][0]).toBe(name);
  });
});

describe("the rules", () => {
  it("admit up to 500 students while the class is open", () => {
    expect(admit({ open: true, students: 499 }).ok).toBe(true);
    expect(admit({ open: true, students: 500 }).error.code).toBe("limit_exceeded");
    expect(admit({ open: false, students: 0 }).error.code).toBe("class_closed");
  });

  it("check a repeat, a stale prompt and the end before closing, and the quiz's rules after it", () => {
    const { snapshot } = stepInClass(opening().snapshot, { seat: 0, text: "Sam" }, true).value;
    const closed = (text, prompt, from = snapshot) => stepInClass(from, { seat: 0, text, prompt }, false);

    expect(closed("Sam", 0).value.repeated).toBe(true);
    expect(closed("Kim", 0).error.code).toBe("stale_prompt");
    for (const text of ["1", "nonsense", "help"]) expect(closed(text, 1).error.code).toBe("class_closed");
    const ended = step(snapshot, { seat: 0, text: "quit" }).value.snapshot;
    expect(closed("1", 2, ended).error.code).toBe("session_ended");
  });

  it.each(["quit", "5"])("let a student end the quiz with %s in a closed class, and win", (text) => {
    let { snapshot } = step(opening().snapshot, { seat: 0, text: "Sam" }).value;
    for (let asked = 0; asked < 4; asked++) {
      ({ snapshot } = step(snapshot, { seat: 0, text: "3" }).value);
      ({ snapshot } = step(snapshot, { seat: 0, text: right(snapshot.state.question) }).value);
    }
    expect(stepInClass(snapshot, { seat: 0, text }, false).value.snapshot.outcome.result).toBe("won");
  });

  it("refuse a blank name for a student, and a long title, in words for people", () => {
    for (const blank of ["", "   ", "\u200b \u200b", "\u001b"]) {
      expect(studentName(blank).error.message).toBe("A student's name cannot be blank.");
    }
    expect(studentName(" Zoë ").value).toBe("Zoë");
    expect(classTitle("🧬".repeat(200)).ok).toBe(true);
    expect(classTitle("x".repeat(201)).error.message).toBe(
      "That title is too long. Keep it to 200 characters.",
    );
  });

  it("clean a title", () => {
    expect([" Period\u001b 2 ", " ", undefined].map((text) => classTitle(text).value)).toEqual([
      "Period 2",
      null,
      null,
    ]);
  });
});

describe("the commonest mistake", () => {
  const both = ({ strand }) => solve({ type: "reverse", strand: solve({ type: "complement", strand }) });
  const short = (question) => solve(question).slice(0, -1);
  const times = (count, ...inputs) => Array(count).fill(inputs).flat();

  it("is counted across questions", () => {
    const { commonest } = classResults([
      student("Kim", ...times(2, "1", both, "2", both), ...times(3, "4", short)),
    ]);
    expect(commonest).toMatchObject({ diagnosis: "reverse_complemented", students: 1, answers: 4 });
  });

  it("goes by students, and then by answers", () => {
    const [slip, habit] = [student("Kim", "1", short), student("Lee", ...times(6, "3", copied))];
    expect(classResults([slip, habit]).commonest).toMatchObject({
      question: "compress",
      text: "1 student copied the strand unchanged, in 6 answers",
    });
    expect(classResults([slip, habit, slip]).commonest).toMatchObject({
      question: "complement",
      students: 2,
    });
  });

  it("goes to a misconception in a tie, and then to the weakest question", () => {
    const commonest = (...inputs) => classResults([student("Kim", ...inputs)]).commonest;
    expect(commonest("1", short, "2", right, "2", copied).question).toBe("reverse");
    expect(commonest(...times(3, "1", right), "1", reversed, "3", copied).question).toBe("compress");
    expect(commonest("1", right)).toBeNull();
  });
});

describe("a label", () => {
  const texts = (students) => assignLabels(students).map(({ text }) => text);
  const labelled = (own, text = own) => ({ own, renamed: null, label: { name: own, text } });

  it("outlasts the student who made it necessary", () => {
    expect(texts([labelled("Alex", "Alex (2)")])).toEqual(["Alex (2)"]);
  });

  it("is the one that release 1.1 showed, in a class that has none stored", () => {
    expect(
      texts([
        { own: "Alex", renamed: "Bob" },
        { own: "Alex", renamed: null },
      ]),
    ).toEqual(["Bob", "Alex (2)"]);
  });

  it("stays with its holder when an earlier student takes the name", () => {
    expect(texts([{ own: "Alex", renamed: null }, labelled("Alex")])).toEqual(["Alex (2)", "Alex"]);
    const given = { own: "Bo", renamed: "Alex", label: { name: "Alex", text: "Alex" } };
    expect(texts([{ own: "Kim", renamed: "Alex" }, given])).toEqual(["Alex (2)", "Alex"]);
  });
});

it("has results and CSV columns only for the questions that are offered", () => {
  const header = (offered) =>
    parse(resultsCsv(classResults([student("Kim")], offered)), { bom: true })[0].slice(4, -2);
  expect(header(["complement"])).toEqual(["Complement right", "Complement attempts"]);
  expect(header(["translate"])).toEqual(["Translate right", "Translate attempts"]);
});

it.each([",", ";"])("begins no cell with a formula when a CSV file is split on %j", (separator) => {
  const answer = {
    question: "reverse",
    shown: "AC",
    given: "CA",
    expected: "CA",
    correct: true,
    diagnosis: null,
  };
  const cells = ["a;=2+2;", 'b;"=1', "c; @x", "=1;-1"].flatMap((name) =>
    answerRows(name, name, [answer]).split(separator),
  );
  expect(cells.filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
});
