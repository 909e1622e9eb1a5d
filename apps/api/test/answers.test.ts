import { readFileSync } from "node:fs";
import { createClient } from "@parlor/client";
import { expect, it } from "vitest";
import { serve, serveSuite } from "./support/api.ts";
import { onBothDatabases, query } from "./support/databases.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const facts = ({ question, shown, given, expected, correct, diagnosis }) => ({
  question,
  shown,
  given,
  expected,
  correct,
  diagnosis,
});
const rowsOf = (csv) =>
  csv
    .trimEnd()
    .split("\r\n")
    .map((line) => line.split(","));

async function allAnswers(classroom, id) {
  const pages = [];
  do pages.push((await classroom.answers(id, pages.flatMap((page) => page.answers).length)).value);
  while (pages.at(-1).more && pages.length < 10);
  return { answers: pages.flatMap((page) => page.answers), pages: pages.length };
}

onBothDatabases("a class's answers", (newDatabase) => {
  const api = serveSuite(newDatabase);

  /** Serves the stored database of a format version. */
  async function serveVersion(version) {
    const database = await newDatabase();
    await query(database, fixture(`version-${version}.sql`));
    const keys = JSON.parse(fixture(`version-${version}-keys.json`));
    const stored = await serve({ database, args: ["--keep-days", "0"] });
    return { stored, keys, classroom: createClient(stored.url).classroom(keys.class) };
  }

  it("agree with what each student was told, by page and as a table", async () => {
    const client = createClient(api.url);
    const began = new Date().toISOString();
    const { value: created } = await client.createClass({
      length: 5,
      title: "=Año 9/B",
      questions: ["expand", "reverse"],
    });
    const classroom = client.classroom(created);

    const told = [];
    const seats = [];
    for (const [name, attempts] of [
      ["@Sam", 205],
      ["Kim", 3],
      ["Lee", 0],
    ]) {
      const seat = await api.join(created.code);
      expect((await api.play(seat, name)).prompt.choices.map(({ value }) => value)).toEqual(["2", "4", "5"]);

      const answers = [];
      for (let attempt = 0; attempt < attempts; attempt++) {
        const { shown } = (await api.play(seat, attempt % 2 ? "expand" : "reverse")).view.question;
        const bases = [...shown.replace(/\d/g, "")];
        const [event] = (await api.play(seat, (attempt % 3 ? bases : bases.reverse()).join(""))).events;
        answers.push(facts({ ...event, shown }));
      }
      told.push(answers);
      seats.push(seat);
    }

    const read = await Promise.all(seats.map(({ id }) => allAnswers(classroom, id)));
    expect(read.map(({ answers }) => answers.map(facts))).toEqual(told);
    expect(read.map(({ pages }) => pages)).toEqual([2, 1, 1]);
    // The server remembers where a page ended, which must not change a second reading.
    expect(await allAnswers(classroom, seats[0].id)).toEqual(read[0]);
    const times = read.flatMap(({ answers }) => answers.map(({ at }) => at));
    expect([began, ...times].toSorted()).toEqual([began, ...times]);

    const { value: results } = await classroom.results();
    expect(results.offered).toEqual(["reverse", "expand"]);
    expect(results.students.map(({ latest }) => latest)).toEqual(
      told.map((answers) => answers.slice(-10).map(({ correct }) => correct)),
    );
    for (const { type, diagnoses } of results.questions) {
      for (const { diagnosis, studentIds } of diagnoses) {
        const made = (_, place) =>
          told[place].some((answer) => answer.question === type && answer.diagnosis === diagnosis);
        expect(studentIds).toEqual(seats.filter(made).map(({ id }) => id));
      }
    }

    const reply = await fetch(`${api.url}/api/v1/classes/${created.code}/answers.csv`, {
      headers: { authorization: `Bearer ${created.token}` },
    });
    expect(reply.headers.get("content-disposition")).toBe(
      `attachment; filename="A_o-9-B-${created.code}-answers.csv"; filename*=UTF-8''A%C3%B1o-9-B-${created.code}-answers.csv`,
    );
    expect(rowsOf(await reply.text())).toEqual([
      ["Class", "Name", "Time (UTC)", "Question", "Shown", "Given", "Expected", "Correct", "Diagnosis"],
      ...read.flatMap(({ answers }, place) =>
        answers.map(({ at, question, shown, given, expected, correct, diagnosis }) => [
          "'=Año 9/B",
          ["'@Sam", "Kim"][place],
          at.slice(0, 19).replace("T", " "),
          question,
          shown,
          given,
          expected,
          correct ? "yes" : "no",
          diagnosis ?? "",
        ]),
      ),
    ]);
  });

  it("are for the class's own host alone", async () => {
    const client = createClient(api.url);
    const [mine, other] = [await api.createClass(), await api.createClass()];
    const seat = await api.join(mine.code);

    const asStudent = client.classroom({ code: mine.code, token: seat.token });
    expect((await asStudent.answers(seat.id)).error.code).toBe("unknown_class");
    expect((await asStudent.answersCsv()).error.code).toBe("unknown_class");
    expect((await client.classroom(other).answers(seat.id)).error.code).toBe("unknown_student");
    expect((await client.classroom(mine).answers(seat.id, -1)).error.code).toBe("invalid_request");
    expect((await client.createClass({ length: 4, questions: [] })).error.code).toBe("invalid_options");
  });

  it("are there in a version 2 database, whose games play on", async () => {
    const { stored, keys, classroom } = await serveVersion(2);

    expect((await classroom.answers(keys.student.id)).value.answers).toMatchObject([
      { diagnosis: "counts_ignored" },
    ]);
    expect((await stored.join(keys.class.code)).update.view.offered).toEqual(["compress"]);
    expect((await stored.play(keys.castle, "look")).view).toMatchObject({ room: "chapel", moves: 2 });
    expect((await stored.read(keys.begunInVersion1)).body.turn).toBe(keys.begunInVersion1.turn);
  });

  it("are there in a version 3 database, whose students keep their labels", async () => {
    const { stored, keys, classroom } = await serveVersion(3);

    expect((await classroom.results()).value.students).toMatchObject([{ label: "Sam (2)" }]);
    expect((await classroom.answers(keys.student.id)).value.answers).toMatchObject([
      { question: "transcribe", given: "A" },
    ]);
    expect((await stored.play(keys.student, "transcribe")).prompt.name).toBe("answer");
  });

  it("are there in a version 4 database, whose class keeps its set amount and its aim", async () => {
    const { stored, keys, classroom } = await serveVersion(4);

    expect((await stored.play(keys.student, "replicate", "A")).outcome).toMatchObject({
      result: "completed",
      total: 2,
    });
    expect((await classroom.results()).value).toMatchObject({ total: 2, students: [{ complete: true }] });
    const late = await stored.play(await stored.join(keys.class.code), "Kim");
    expect(late.view).toMatchObject({ each: 1, mistake: "missed_stop" });
  });

  it("are there for a class that the first release stored", async () => {
    const { classroom } = await serveVersion(1);

    const { students, offered } = (await classroom.results()).value;
    expect(offered).toHaveLength(4);
    expect(students.some(({ attempts }) => attempts > 0)).toBe(true);
    for (const { id, attempts, latest } of students) {
      const { answers } = await allAnswers(classroom, id);
      expect([answers.length, answers.map(({ correct }) => correct)]).toEqual([attempts, latest]);
    }
    const total = students.reduce((sum, { attempts }) => sum + attempts, 0);
    expect(rowsOf((await classroom.answersCsv()).value)).toHaveLength(total + 1);
  });
});
