import { once } from "node:events";
import { createServer } from "node:http";
import { createClient } from "@parlor/client";
import { localSeat, quiz, startSession } from "@parlor/core";
import { describe, expect, it, onTestFinished } from "vitest";
import { serve, serveSuite } from "./support/api.ts";
import { newSqlite } from "./support/databases.ts";
import { startRelay } from "./support/relay.ts";

/** Subscribes to a seat for the rest of the test, and collects what it is told. */
function overhear(seat) {
  const heard = { events: [], states: [], latest: undefined, status: undefined };
  const stop = seat.subscribe((update) => {
    heard.events.push(...update.events);
    heard.latest = update;
  });
  seat.onStatus?.((status) => {
    heard.states.push(status.state);
    heard.status = status;
  });
  onTestFinished(stop);
  return heard;
}

describe("the client", () => {
  const api = serveSuite(newSqlite);
  const history = async (key) => (await api.read(key)).body.events;

  it("has a seat that behaves as a local one does", async () => {
    const client = createClient(`${api.url}/`);
    const key = (await client.createSession({ program: "quiz", seed: "twins" })).value;
    const session = startSession(quiz, { seed: "twins" }).value;
    const [remote, local] = [client.seat(key), localSeat(session)];
    const [far, near] = [overhear(remote), overhear(local)];

    for (const text of ["Sam", "five", "5", "1", "AXA", "AAAAA", "help", "quit", "more"]) {
      expect(await remote.send(text)).toEqual(await local.send(text));
      expect(far.events).toEqual(near.events);
    }
    expect(await client.save(key)).toEqual({ ok: true, value: session.save() });
    expect((await client.programs()).value[0].id).toBe("quiz");
  });

  it("sends inputs in order, and catches up on a long history first", async () => {
    const key = await api.create("stats");
    const seat = createClient(api.url).seat(key);
    await Promise.all(Array.from({ length: 505 }, (_, index) => seat.send(String(index + 1))));

    const { value } = await createClient(api.url).seat(key).send("506");
    expect(value.view).toMatchObject({
      count: 506,
      latest: expect.toSatisfy((last) => last.at(-2) === "505"),
    });
  });

  it("loses nothing, and does nothing twice, when a reply is lost", async () => {
    const relay = await startRelay(api.port);
    const client = createClient(relay.url);
    const { invite } = await api.create("rps", { opponent: "remote" });
    relay.loseNextReply();
    expect((await client.join({ code: invite.code })).value.update.seat).toBe(1);

    const seat = client.seat(await api.create("stats"));
    relay.loseNextReply();
    await seat.send("5");
    expect((await seat.send("5")).value.view.count).toBe(2);
  });

  it.each(["quit", "paper"])("hears a %s that comes between a lost reply and the retry", async (text) => {
    const relay = await startRelay(api.port);
    const [first, second] = await api.match();
    const seat = createClient(relay.url).seat(first);
    const heard = overhear(seat);
    await expect.poll(() => heard.latest?.turn).toBe(2);
    seat.pause();

    relay.loseNextReply();
    const sending = seat.send("rock");
    await expect.poll(async () => (await api.read(second)).body.turn, { interval: 1 }).toBe(3);
    await api.play(second, text);
    expect((await sending).ok).toBe(true);
    expect(heard.events).toEqual(await history(first));
  });

  it("hears each turn once, through broken connections and a pause", async () => {
    const relay = await startRelay(api.port);
    const [first, second] = await api.match({ bestOf: 9 });
    const seat = createClient(relay.url).seat(first);
    const heard = overhear(seat);

    for (const disturb of [relay.cut, seat.pause, relay.cut]) {
      await expect.poll(() => heard.latest?.prompt?.name).toBe("move");
      disturb();
      await api.play(second, "paper");
      expect((await seat.send("rock")).ok).toBe(true);
      seat.resume();
    }
    await api.play(second, "quit");
    await expect.poll(() => heard.latest.outcome).toEqual({ result: "ended", score: [0, 3] });
    expect(heard.events).toEqual(await history(first));
  });

  it("is told when the seat has moved on elsewhere, and then carries on", async () => {
    const key = await api.create("stats");
    const seat = createClient(api.url).seat(key);
    await seat.send("1");
    await api.play(key, "2");
    expect((await seat.send("3")).error.code).toBe("stale_prompt");
    expect((await seat.send("3")).value.view.latest).toEqual(["1", "2", "3"]);
  });

  it("connects at once though its token has ten streams open", async () => {
    const key = await api.create("stats");
    const streams = await Promise.all(Array.from({ length: 10 }, () => api.stream(key)));
    const heard = overhear(createClient(api.url).seat(key));
    await Promise.race(streams.map(({ ended }) => ended));
    await expect.poll(() => heard.latest?.turn).toBe(0);
  });

  it("runs a class, and tells a removed student and the host of a deleted one", async () => {
    const client = createClient(api.url);
    const created = (await client.createClass({ length: 4, title: "Period 2" })).value;
    const classroom = client.classroom(created);
    const host = {};
    const remember = (name) => (value) => Object.assign(host, { [name]: value });
    onTestFinished(classroom.watch(remember("results"), remember("status")));

    const key = (await client.join({ code: created.code })).value;
    const student = overhear(client.seat(key));
    expect((await classroom.renameStudent(key.id, "Kim")).value.students[0].name).toBe("Kim");
    const closed = await classroom.setOpen(false);
    expect(await classroom.results()).toEqual(closed);
    await expect.poll(() => host.results).toEqual(closed.value);
    expect((await classroom.csv()).value).toMatch(/^\ufeffName,.*\r\nKim,/);

    expect(await classroom.removeStudent(key.id)).toEqual({ ok: true, value: undefined });
    await expect
      .poll(() => student.status)
      .toMatchObject({ state: "lost", error: { code: "student_removed" } });
    expect(student.states).not.toContain("reconnecting");
    expect((await classroom.delete()).ok).toBe(true);
    await expect.poll(() => host.status).toMatchObject({ state: "lost", error: { code: "unknown_class" } });
  });

  it("plays on through a restart of the server", async () => {
    const database = await newSqlite();
    const before = await serve({ database });
    const seat = createClient(before.url).seat(await before.create("stats"));
    const heard = overhear(seat);
    await expect.poll(() => heard.latest?.turn).toBe(0);

    await before.stop("SIGKILL");
    const sending = seat.send("7");
    await serve({ database, port: before.port });
    expect((await sending).value.view.latest).toEqual(["7"]);
    await expect.poll(() => heard.states).toEqual(["connecting", "connected", "reconnecting", "connected"]);
  });

  it("says that it is connected again when the answer that ends the game gets through first", async () => {
    const relay = await startRelay(api.port);
    const seat = createClient(relay.url).seat(await api.create("stats"));
    const heard = overhear(seat);
    await expect.poll(() => heard.latest?.turn).toBe(0);

    const quitting = new Promise((resolve) =>
      seat.onStatus(({ state }) => state === "reconnecting" && resolve(seat.send("quit"))),
    );
    relay.cut();
    await quitting;
    expect(heard.status.state).toBe("connected");
  });

  it("does not send an answer again to a program that threw", async () => {
    let tries = 0;
    const problem = JSON.stringify({ code: "program_fault", detail: "It threw." });
    const faulty = createServer((_, response) => {
      tries++;
      response.writeHead(500, { "content-type": "application/problem+json" }).end(problem);
    });
    await once(faulty.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => faulty.close().closeAllConnections());

    const seat = createClient(`http://127.0.0.1:${faulty.address().port}`).seat({ id: "a", token: "b" });
    expect([(await seat.send("5", 0)).error.code, tries]).toEqual(["program_fault", 1]);
  });

  it.each([
    [200, "text/html", "<h1>Sign in</h1>", /not a Parlor server/],
    [200, "application/json", "{}", /not a Parlor server/],
    [200, "application/json", "null", /not a Parlor server/],
    [404, "text/html", "Not found", /not a Parlor server/],
    [502, "text/html", "Bad gateway", /does not answer/],
  ])("returns a failure when something else answers %i with %s %s", async (status, type, body, message) => {
    const stranger = createServer((_, response) =>
      response.writeHead(status, { "content-type": type }).end(body),
    );
    await once(stranger.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => stranger.close().closeAllConnections());

    expect(await createClient(`http://127.0.0.1:${stranger.address().port}`).programs()).toEqual({
      ok: false,
      error: { code: "unreachable", message: expect.stringMatching(message) },
    });
  });
});
