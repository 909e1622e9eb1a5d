import { readFileSync } from "node:fs";
import { complement } from "@parlor/core";
import { seededRandom } from "@parlor/core/engine";
import { expect, it } from "vitest";
import { secondServer, serve, serveSuite, verdict } from "./support/api.ts";
import { dump, newSqlite, onBothDatabases, query } from "./support/databases.ts";

const count = (list, test) => list.filter(test).length;

onBothDatabases("classes", (newDatabase) => {
  const api = serveSuite(newDatabase);
  const cold = secondServer(api);
  const results = async (created) => (await api.host(created, "GET", "/results")).body;
  const tryJoin = (server, code, token) => server.call("POST", "/join", { body: { code, token } });

  async function enrol(created, name) {
    const seat = await api.join(created.code);
    await api.play(seat, name);
    return seat;
  }

  it("reports what a recount of the students' own updates gives, live and on another server", async () => {
    const created = await api.createClass(6, "Period 2");
    const stream = await api.stream(created);
    const seats = [];
    for (const name of ["Sam", "Kim", "sam", "Lee"]) seats.push(await enrol(created, name));

    await Promise.all(
      seats.map(async (seat, index) => {
        const roll = seededRandom("lesson")(index);
        for (let attempt = 0; attempt < 12; attempt++) {
          const { shown } = (await api.play(seat, String(roll(1, 4)))).view.question;
          const bases = shown.replace(/\d/g, "");
          await api.play(seat, [bases, [...bases].reverse().join(""), complement(bases).value][roll(0, 2)]);
          if (attempt === 5) await results(created);
        }
      }),
    );
    await api.play(seats[1], "quit");

    const own = await Promise.all(seats.map(async (seat) => (await api.read(seat)).body));
    const answers = own.map(({ events }) => events.filter((event) => event.type === "answered"));
    const reported = await results(created);
    expect(reported).toMatchObject({ title: "Period 2", length: 6, open: true, code: created.code });
    expect(reported.students.map(({ label }) => label)).toEqual(["Sam", "Kim", "sam (2)", "Lee"]);
    expect(reported.students).toMatchObject(
      own.map(({ view, outcome }, index) => ({
        score: view.score,
        attempts: 12,
        right: count(answers[index], (answer) => answer.correct),
        finished: outcome !== null,
      })),
    );

    for (const { type, attempts, right, diagnoses } of reported.questions) {
      const given = answers.map((list) => list.filter((answer) => answer.question === type));
      expect([attempts, right]).toEqual([
        given.flat().length,
        count(given.flat(), (answer) => answer.correct),
      ]);
      expect(diagnoses.reduce((sum, found) => sum + found.answers, 0)).toBe(attempts - right);
      for (const { diagnosis, students } of diagnoses) {
        expect(students).toBe(count(given, (list) => list.some((answer) => answer.diagnosis === diagnosis)));
      }
    }

    await expect.poll(() => stream.messages().at(-1)).toEqual(reported);
    expect((await cold.host(created, "GET", "/results")).body).toEqual({
      ...reported,
      url: expect.any(String),
      urls: [expect.any(String)],
    });
  });

  it("sends results at most once a second", async () => {
    const created = await api.createClass();
    const start = performance.now();
    const stream = await api.stream(created);
    for (let joined = 0; joined < 20; joined++) await api.join(created.code);

    await expect.poll(() => stream.messages().at(-1).students).toHaveLength(20);
    expect(stream.messages().length).toBeLessThanOrEqual(1 + (performance.now() - start) / 1000);
  });

  it("gives everyone the same strands, and nobody the seed, an untried answer or another's name", async () => {
    const created = await api.createClass(40);
    const [ahead, behind] = [await enrol(created, "Ahead"), await enrol(created, "Behind")];
    const stream = await api.stream(behind);
    const asked = await api.play(ahead, "expand");
    const { expected } = (await api.play(ahead, "A")).events[0];
    expect((await api.play(behind, "expand")).view.question).toEqual(asked.view.question);

    await api.play(behind, "quit");
    await stream.ended;
    const received = stream.text() + (await api.read(behind)).text;
    const [{ seed }] = await query(api.database, `select seed from classes where code = '${created.code}'`);
    for (const secret of [seed, expected, "Ahead"]) expect(received).not.toContain(secret);
    expect(verdict(await api.read(behind, "/save"))).toBe("403 save_unavailable");
  });

  it("returns a student to the same seat, even when the joins race", async () => {
    const created = await api.createClass();
    const token = "the-token-of-one-student";
    const seats = await Promise.all([api, cold, api, cold].map((server) => server.join(created.code, token)));
    expect(new Set(seats.map(({ id }) => id)).size).toBe(1);

    await api.play(seats[0], "Sam", "1", "A");
    expect((await cold.join(created.code.toLowerCase(), token)).update.view).toMatchObject({
      name: "Sam",
      score: -1,
    });
    expect((await api.join((await api.createClass()).code, token)).id).not.toBe(seats[0].id);
  });

  it("stops joins and answers while closed, on every server", async () => {
    const created = await api.createClass();
    const seat = await enrol(created, "Sam");
    expect((await cold.host(created, "PATCH", "", { open: false })).body.open).toBe(false);

    expect(verdict(await tryJoin(api, created.code))).toBe("409 class_closed");
    expect(verdict(await api.send(seat, "1"))).toBe("409 class_closed");
    expect((await api.send(seat, "Sam", 0)).status).toBe(200);
    expect((await api.join(created.code, seat.token)).id).toBe(seat.id);

    await cold.host(created, "PATCH", "", { open: true });
    await api.play(seat, "1");
    await api.join(created.code);
  });

  it("renames a student, and keeps a formula as text in the CSV", async () => {
    const created = await api.createClass();
    const [first] = [await enrol(created, "Rude word"), await enrol(created, "=1+1")];
    await api.play(first, "1", "A");
    await api.host(created, "PATCH", `/students/${first.id}`, { name: " Zoë " });

    expect((await results(created)).students.map(({ name }) => name)).toEqual(["Zoë", "=1+1"]);
    const csv = await api.host(created, "GET", "/results.csv");
    expect(csv.text).toMatch(/^\ufeffName,Score,.*\r\nZoë,-1,1,0,.*\r\n'=1\+1,0,.*\r\n$/);
    expect(csv.headers.get("content-disposition")).toBe(`attachment; filename="class-${created.code}.csv"`);
  });

  it("never relabels one student when another is removed or renamed", async () => {
    const created = await api.createClass();
    const labels = async () => (await results(created)).students.map(({ label }) => label);
    const rename = ({ id }, name) => api.host(created, "PATCH", `/students/${id}`, { name });
    const seats = [];
    for (const name of ["Alex", "Alex", "Bo", "Cy"]) seats.push(await enrol(created, name));
    expect(await labels()).toEqual(["Alex", "Alex (2)", "Bo", "Cy"]);

    await api.host(created, "DELETE", `/students/${seats[0].id}`);
    await rename(seats[3], "Kim");
    await rename(seats[2], "Kim");
    expect(await labels()).toEqual(["Alex (2)", "Kim (2)", "Kim"]);
    await rename(seats[1], "Alex");
    expect(await labels()).toEqual(["Alex", "Kim (2)", "Kim"]);
  });

  it("removes a student with their answers, and tells them so", async () => {
    const created = await api.createClass();
    const seat = await enrol(created, "Typed by the student");
    const stream = await api.stream(seat);
    await api.host(created, "PATCH", `/students/${seat.id}`, { name: "Typed by the teacher" });
    expect((await api.host(created, "DELETE", `/students/${seat.id}`)).status).toBe(204);

    expect(await stream.ended).toBe(true);
    const replies = [
      api.read(seat),
      api.read(seat, "/stream"),
      api.send(seat, "1"),
      tryJoin(api, created.code, seat.token),
    ];
    for (const reply of await Promise.all(replies)) expect(verdict(reply)).toBe("410 student_removed");
    expect(verdict(await api.read({ ...seat, token: "another" }))).toBe("404 unknown_session");
    expect(verdict(await api.host(created, "PATCH", `/students/${seat.id}`, { name: "x" }))).toBe(
      "404 unknown_student",
    );
    expect((await results(created)).students).toEqual([]);
    expect(await dump(api.database)).not.toContain("Typed by");
  });

  it("deletes a class with all its data while it is being played, and disturbs no other game", async () => {
    const created = await api.createClass();
    const seats = await Promise.all(Array.from({ length: 8 }, () => enrol(created, "Sam")));
    const streams = [await api.stream(created), await api.stream(seats[0])];
    const bystander = await api.create("stats");

    const playing = seats.map(async (seat) => {
      let reply = { status: 200 };
      for (let turn = 0; turn < 2_000 && reply.status === 200; turn++) reply = await api.send(seat, "help");
      return verdict(reply);
    });
    const standing = api.play(bystander, ...Array(30).fill("1"));
    await api.read(bystander);
    expect((await api.host(created, "DELETE", "")).status).toBe(204);

    expect(new Set(await Promise.all(playing))).toEqual(new Set(["404 unknown_session"]));
    expect((await standing).view.count).toBe(30);
    expect(await Promise.all(streams.map(({ ended }) => ended))).toEqual([true, true]);
    expect(verdict(await tryJoin(api, created.code))).toBe("404 unknown_code");
    const stored = await dump(api.database);
    for (const trace of [created.code, ...seats.map(({ id }) => id)]) expect(stored).not.toContain(trace);
  });

  it("takes exactly 500 students, through two servers, and one more when one is removed", async () => {
    const created = await api.createClass();
    const replies = [];
    for (let wave = 0; wave < 17; wave++) {
      const joins = Array.from({ length: 30 }, (_, index) => tryJoin(index % 2 ? api : cold, created.code));
      replies.push(...(await Promise.all(joins)));
    }
    expect(count(replies, ({ status }) => status === 201)).toBe(500);
    expect(count(replies, (reply) => verdict(reply) === "409 limit_exceeded")).toBe(10);

    await api.host(created, "DELETE", `/students/${replies[0].body.id}`);
    await api.join(created.code);
  });
});

it("leaves no trace of a deleted class in the SQLite file or its log", async () => {
  const database = await newSqlite();
  const api = await serve({ database });
  const created = await api.createClass();
  await api.play(await api.join(created.code), "Forget me");
  await api.host(created, "DELETE", "");
  for (const file of [database, `${database}-wal`])
    expect(readFileSync(file).includes("Forget me")).toBe(false);
});

it("runs a class with a set amount, aimed at a mistake", async () => {
  const api = await serve();
  const body = { length: 6, questions: ["reverse"], each: 1, mistake: "copied" };
  const { body: made } = await api.call("POST", "/classes", { body });
  const { body: seat } = await api.call("POST", "/join", { body: { code: made.code } });
  for (const text of ["Ada", "reverse"]) await api.play(seat, text);
  expect(await api.play(seat, "A")).toMatchObject({
    view: { mistake: "copied" },
    outcome: { result: "completed", right: 0, total: 1 },
  });

  const { body: results } = await api.call("GET", `/classes/${made.code}/results`, { token: made.token });
  expect(results).toMatchObject({ total: 1, each: 1, students: [{ complete: true, winning: false }] });
  expect((await api.call("POST", "/classes", { body: { ...body, each: 0 } })).status).toBe(400);
});
