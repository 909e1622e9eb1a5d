// A large class, on SQLite and under the default limits.
//
// 300 students behind one address join at once, and each gives 20 answers with no pause for thought. As in
// a browser, each has a stream open, and so has the teacher. Each first reads the help, which opens their
// connection before the timing starts. The run fails on any error, or unless the teacher's stream ends with
// exactly the scores and attempts that the students were told. One process plays all 300, and its own queue
// is part of each time.
//
// For the cost of an answer, 30 students answer while a teacher watches: in a class of their own, and as
// part of a class of 500. The two take turns, and the figure is the median ratio of their times.

import { setTimeout as sleep } from "node:timers/promises";
import { type ClassResults, type Client, createClient, type RemoteSeat } from "@parlor/client";
import { complement, type QuizView, type Update } from "@parlor/core";
import { unwrap } from "@parlor/core/engine";
import { type Benchmark, type Figure, interleave } from "./measure.ts";
import { p99, withServer } from "./server/load.ts";

const STUDENTS = 300;
const ANSWERS = 20;
const SETTLE_MS = 2_500;

interface Student {
  id: string;
  seat: RemoteSeat<QuizView>;
  score: number;
}

interface Lesson {
  students: Student[];
  latest?: ClassResults;
  stopWatching(): void;
}

async function openLesson(client: Client, size: number): Promise<Lesson> {
  const created = unwrap(await client.createClass({ length: 8 }));
  const lesson: Lesson = {
    students: [],
    stopWatching: client.classroom(created).watch((latest) => Object.assign(lesson, { latest })),
  };

  async function join(index: number): Promise<Student> {
    const key = unwrap(await client.join({ code: created.code }));
    const seat = client.seat<QuizView>(key);
    unwrap(await seat.send(`Student ${index + 1}`));
    return { id: key.id, seat, score: 0 };
  }
  lesson.students = await Promise.all(Array.from({ length: size }, (_, index) => join(index)));
  return lesson;
}

/** Everyone answers complements, each third one wrongly. Returns how long each request took. */
async function answerAll(students: Student[]): Promise<number[]> {
  const times: number[] = [];

  async function send({ seat }: Student, text: string): Promise<Update<QuizView>> {
    const start = performance.now();
    const update = unwrap(await seat.send(text));
    times.push(performance.now() - start);
    return update;
  }

  async function answer(student: Student, index: number): Promise<void> {
    for (let count = 0; count < ANSWERS; count++) {
      const shown = (await send(student, "complement")).view?.question?.shown ?? "";
      const answered = await send(student, (index + count) % 3 === 0 ? shown : unwrap(complement(shown)));
      student.score = answered.view?.score ?? Number.NaN;
    }
  }

  await Promise.all(students.map(answer));
  return times;
}

async function wholeClass(client: Client): Promise<Figure[]> {
  const lesson = await openLesson(client, STUDENTS);
  const streams: (() => void)[] = [];
  try {
    for (const { seat } of lesson.students) {
      await new Promise((heard) => streams.push(seat.subscribe(heard)));
    }
    const opening = await Promise.all(lesson.students.map(({ seat }) => seat.send("help")));
    for (const reply of opening) unwrap(reply);

    const start = performance.now();
    const times = await answerAll(lesson.students);
    const detail = `${times.length} requests in ${((performance.now() - start) / 1000).toFixed(1)} s`;
    await sleep(SETTLE_MS);

    const reported = new Map(lesson.latest?.students.map((student) => [student.id, student]));
    const wrong = lesson.students.filter(
      ({ id, score }) => reported.get(id)?.score !== score || reported.get(id)?.attempts !== ANSWERS,
    );
    return [
      { what: "Students of 300 whose totals are not exact", value: wrong.length, unit: "", atMost: 0 },
      { what: "p99 with all 300 answering at once", value: p99(times), unit: " ms", detail },
    ];
  } finally {
    for (const stop of [lesson.stopWatching, ...streams]) stop();
  }
}

async function costBySize(client: Client): Promise<Figure> {
  const [large, small] = [await openLesson(client, 500), await openLesson(client, 30)];

  async function time({ students }: Lesson): Promise<number> {
    const start = performance.now();
    for (let spell = 0; spell < 3; spell++) await answerAll(students.slice(0, 30));
    return performance.now() - start;
  }

  try {
    const { ratio } = await interleave(
      7,
      () => time(large),
      () => time(small),
    );
    return { what: "An answer in a class of 500, against one of 30", value: ratio, unit: "×", atMost: 1.2 };
  } finally {
    for (const lesson of [large, small]) lesson.stopWatching();
  }
}

const benchmark: Benchmark = async () => [
  ...(await withServer({}, ({ url }) => wholeClass(createClient(url)))),
  // The same few students answer thousands of times, which would use up their address's share of storage.
  await withServer({ args: ["--rate-limit", "0"] }, ({ url }) => costBySize(createClient(url))),
];

export default benchmark;
