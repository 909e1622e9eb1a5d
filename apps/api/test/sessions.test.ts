import { startSession } from "@parlor/core";
import { seededRandom } from "@parlor/core/engine";
import { builtInPrograms } from "@parlor/core/programs";
import { expect, it } from "vitest";
import { secondServer, serve, serveSuite, verdict } from "./support/api.ts";
import { dump, onBothDatabases } from "./support/databases.ts";

const ANSWERS = { text: "Sam", integer: "7", decimal: "2.5", strand: "ACGT" };

onBothDatabases("one-seat sessions", (newDatabase) => {
  const api = serveSuite(newDatabase);
  /** A second server, which knows only what was stored. */
  const cold = secondServer(api);

  it("lists the catalogue, with each program's options", async () => {
    const { programs } = (await api.call("GET", "/programs")).body;
    expect(programs.map(({ id }) => id)).toEqual(builtInPrograms.map(({ id }) => id));
    expect(programs.find(({ id }) => id === "rps").options.properties.bestOf.maximum).toBe(999);
  });

  it.each(builtInPrograms)(
    "plays $id as the engine does, across servers, to the same save",
    async ({ id, load }) => {
      const local = startSession(await load(), { seed: "same" }).value;
      const seat = await api.create(id, {}, "same");
      expect(seat.update).toEqual(local.history(0));
      expect(seat.invite).toBeUndefined();

      const roll = seededRandom(id)("choices");
      for (let count = 0, { prompt } = seat.update; prompt; count++) {
        const choice = prompt.choices?.[roll(0, prompt.choices.length - 1)];
        const text = count >= 12 ? "quit" : (choice?.value ?? ANSWERS[prompt.kind]);

        const expected = local.send({ seat: 0, text });
        const { body } = await api.send(seat, text);
        if (expected.ok) expect(body).toEqual(expected.value);
        else expect(body).toMatchObject({ status: 422, code: expected.error.code });
        if (expected.ok) prompt = body.prompt;
      }

      expect((await cold.read(seat)).body).toEqual(local.history(0));
      expect((await cold.read(seat, "/save")).text).toBe(local.save());
    },
  );

  it("carries on after a restart", async () => {
    const database = await newDatabase();
    const before = await serve({ database });
    const seat = await before.create("stats");
    await before.play(seat, "2", "4");
    await before.stop();

    const after = await serve({ database });
    expect((await after.play(seat, "6", "done")).outcome.summary.mean).toBe("4");
  });

  it("keeps the save until the end", async () => {
    expect(verdict(await api.read(await api.create("quiz"), "/save"))).toBe("409 session_not_ended");
  });

  it("checks a repeat, then the prompt's id, then the end, then the rules", async () => {
    const seat = await api.create("stats");
    const first = await api.send(seat, "5", 0);
    expect((await api.send(seat, "5", 0)).body).toEqual(first.body);
    expect(verdict(await api.send(seat, "6", 0))).toBe("409 stale_prompt");
    expect(verdict(await api.send(seat, "nonsense", 7))).toBe("409 stale_prompt");
    expect(verdict(await api.send(seat, "nonsense", 1))).toBe("422 invalid_integer");

    const last = await api.send(seat, "done", 1);
    expect(last.body.outcome.summary.count).toBe(1);
    expect((await api.send(seat, "done", 1)).body).toEqual(last.body);
    expect(verdict(await api.send(seat, "5", 0))).toBe("409 stale_prompt");
    expect(verdict(await api.send(seat, "nonsense", 2))).toBe("409 session_ended");
  });

  it("takes each of many inputs sent at once exactly once", async () => {
    const seat = await api.create("stats");
    await Promise.all(Array.from({ length: 40 }, (_, index) => api.play(seat, String(index + 1))));
    expect((await api.play(seat, "done")).outcome.summary).toMatchObject({ count: 40, mean: "20.5" });
  });

  it("gives history in pages of 500 turns, by cursor and on a stream", async () => {
    const seat = await api.create("stats");
    for (let count = 0; count < 510; count++) await api.play(seat, "1");

    const first = (await api.read(seat)).body;
    expect(first).toMatchObject({ turn: 499, more: true, view: null, prompt: null });
    const second = (await api.read(seat, "?after=499")).body;
    expect(second).toMatchObject({ turn: 510, view: { count: 510 } });
    expect([...first.events, ...second.events].map(({ turn }) => turn)).toEqual([...Array(511).keys()]);
    expect((await api.read(seat, "?after=99999999999")).body).toEqual({ ...second, events: [] });

    const stream = await api.stream(seat);
    await expect.poll(stream.messages).toEqual([first, second]);
    expect((await cold.read(seat, "?after=499")).body).toEqual(second);
  });

  it("takes only an ending once a session holds 8 MiB, on every server", async () => {
    const seat = await api.create("complement");
    const strand = "ACGT".repeat(8 * 1024);
    let reply = { status: 200 };
    for (let count = 0; count < 256 && reply.status === 200; count++) reply = await api.send(seat, strand);

    expect(reply.body).toMatchObject({
      status: 422,
      code: "limit_exceeded",
      detail: expect.stringMatching(/8 MiB/),
    });
    expect((await cold.send(seat, strand)).body).toEqual(reply.body);
    const page = await api.read(seat);
    expect(page.body.more).toBe(true);
    expect(page.text.length).toBeLessThanOrEqual(1024 * 1024);

    await api.play(seat, "quit");
    expect((await api.read(seat, "/save")).text.length / 1024 / 1024).toBeCloseTo(7.9, 0);
  });

  it("stores no token", async () => {
    const [first, second] = await api.match();
    const { token } = await api.createClass();
    const stored = await dump(api.database);
    expect(stored).toContain(first.id);
    for (const secret of [first.token, second.token, token]) expect(stored).not.toContain(secret);
  });
});
