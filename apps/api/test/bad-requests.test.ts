import { once } from "node:events";
import { connect } from "node:net";
import { expect, it } from "vitest";
import { logged, secondServer, serveSuite, verdict } from "./support/api.ts";
import { onBothDatabases } from "./support/databases.ts";

const MIB = 1024 * 1024;
const ODD_TEXTS = ["a\u0000b", "a\ud800b", "'); drop table turns; --", "__proto__", "é😀\r\ndata: x"];

onBothDatabases("bad requests", (newDatabase) => {
  const api = serveSuite(newDatabase);
  const cold = secondServer(api);

  it.each([
    ["/sessions", {}, "400 invalid_request", /"program"/],
    ["/sessions", [], "400 invalid_request", /The body.*object/],
    ["/sessions", null, "400 invalid_request", /The body.*object/],
    ["/sessions", { program: "quiz", seed: 4 }, "400 invalid_request", /"seed".*string/],
    ["/sessions", { program: "quiz", option: {} }, "400 invalid_request", /no field "option"/],
    ["/sessions", { program: "quiz", options: [] }, "400 invalid_request", /"options"/],
    ["/sessions", { program: "constructor" }, "400 unknown_program", /Choose quiz/],
    ["/sessions", { program: "quiz", options: { length: "8" } }, "400 invalid_options", /length/],
    ["/sessions", { program: "quiz", options: { length: 10_001 } }, "422 limit_exceeded", /10,000/],
    ["/sessions", { program: "castle", options: { world: "rooms: [" } }, "400 invalid_world", /./],
    ["/join", { code: 12345678 }, "400 invalid_request", /"code"/],
    ["/join", { code: "BCDFGHJK", token: "short" }, "400 invalid_request", /"token".*22/],
    ["/join", { code: "BCDFGHJK", token: "\u0000".repeat(22) }, "400 invalid_request", /"token"/],
    ["/classes", { length: 2.5 }, "400 invalid_request", /"length"/],
    ["/classes", { length: 0 }, "400 invalid_options", /length/],
    ["/classes", { length: 10_001 }, "422 limit_exceeded", /10,000/],
    [
      "/classes",
      { length: 8, title: "x".repeat(201) },
      "400 invalid_request",
      /^That title is too long.*200/,
    ],
  ])("POST %s with %j is %s", async (path, body, expected, detail) => {
    const reply = await api.call("POST", path, { body });
    expect(verdict(reply)).toBe(expected);
    expect(reply.body.detail).toMatch(detail);
  });

  it("refuses a body that is not JSON, and changes nothing", async () => {
    const seat = await api.create("stats");
    const requests = [
      { raw: '{"text":' },
      { raw: "" },
      { raw: new Uint8Array([0xff, 0xfe, 0]) },
      { raw: "text=5", headers: { "content-type": "application/x-www-form-urlencoded" } },
      { body: { text: 5 } },
      { body: { text: "5", prompt: "0" } },
      { body: { text: "5", prompt: -1 } },
    ];
    for (const path of ["/sessions", "/join", "/classes", `/sessions/${seat.id}/inputs`]) {
      const depth = path === "/join" ? 4_000 : 100_000;
      for (const request of [...requests, { raw: "[".repeat(depth) + "]".repeat(depth) }]) {
        expect(verdict(await api.call("POST", path, { ...request, token: seat.token }))).toBe(
          "400 invalid_request",
        );
      }
    }
    expect((await api.read(seat)).body.turn).toBe(0);
  });

  it("takes a sender who hangs up midway for no fault of its own", async () => {
    for (const rest of ["Content-Length: 99\r\n\r\n{", "Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n"]) {
      const head = "POST /api/v1/join HTTP/1.1\r\nHost: here\r\nContent-Type: application/json\r\n";
      await once(
        connect(api.port, "127.0.0.1")
          .resume()
          .end(head + rest),
        "close",
      );
    }
    await api.create("quiz");
    expect(logged(api)).toEqual(["Started"]);
  });

  it("refuses a cursor that is not a turn", async () => {
    const seat = await api.create("stats");
    for (const after of ["x", "1.5", "-2", "", "1e3", "1&after=2"]) {
      expect(verdict(await api.read(seat, `?after=${after}`))).toBe("400 invalid_request");
    }
    const request = { token: seat.token, headers: { "last-event-id": "x" } };
    expect(verdict(await api.call("GET", `/sessions/${seat.id}/stream`, request))).toBe(
      "400 invalid_request",
    );
  });

  it("takes a body of 1 MiB and no more, whether or not its size is declared", async () => {
    for (const wrap of [(text) => text, (text) => new Blob([text]).stream()]) {
      const post = (size) => api.call("POST", "/sessions", { raw: wrap('{"program":"quiz"}'.padEnd(size)) });
      expect((await post(MIB)).status).toBe(201);
      expect((await post(MIB + 1)).body).toMatchObject({ status: 413, code: "limit_exceeded" });
    }
    expect(verdict(await api.send(await api.create("quiz"), "x".repeat(32 * 1024 + 1)))).toBe(
      "422 limit_exceeded",
    );
  });

  it.each(ODD_TEXTS)("stores %j as text, or refuses it", async (text) => {
    const seat = await api.create("quiz", {}, text);
    const named = await api.play(seat, text);
    expect((await cold.send(seat, text, 0)).body).toEqual(named);
    expect(verdict(await api.send(seat, text))).toBe("422 invalid_integer");
    await api.play(seat, "quit");
    const [header, , turn] = (await cold.read(seat, "/save")).text
      .split("\n", 3)
      .map((line) => JSON.parse(line));
    expect([header.seed, turn.input]).toEqual([text, text]);

    const created = await api.createClass(4, text);
    const { id } = await api.join(created.code);
    const renamed = await api.host(created, "PATCH", `/students/${id}`, { name: text });
    expect([renamed.body.title, renamed.body.students[0].name]).toEqual([named.view.name, named.view.name]);
    expect(verdict(await api.call("POST", "/join", { body: { code: text } }))).toBe("404 unknown_code");
  });

  it("finds nothing at an id or a code that cannot exist", async () => {
    const created = await api.createClass();
    for (const id of ["%00", "%ED%A0%80", "%", "x".repeat(5_000)]) {
      expect(verdict(await api.read({ id, token: "any" }))).toBe("404 unknown_session");
      expect(verdict(await api.host({ ...created, code: id }, "GET", "/results"))).toBe("404 unknown_class");
      expect(verdict(await api.host(created, "DELETE", `/students/${id}`))).toBe("404 unknown_student");
    }
  });

  it("gives 401 without a token, and 404 for another's, on every route that needs one", async () => {
    const [created, otherClass, stranger] = [
      await api.createClass(),
      await api.createClass(),
      await api.create("quiz"),
    ];
    const student = await api.join(created.code);
    const { paths } = await (await fetch(`${api.url}/api/v1/openapi.json`)).json();
    const guarded = Object.entries(paths).filter(([path]) => path.includes("{"));
    expect(guarded).toHaveLength(11);

    for (const [route, operations] of guarded) {
      const path = route.replace("/api/v1", "").replace("{id}", student.id).replace("{code}", created.code);
      const wrongRole = path.startsWith("/classes") ? student : created;
      const valid = route.endsWith("inputs")
        ? { text: "x" }
        : route.endsWith("{id}")
          ? { name: "x" }
          : { open: false };

      for (const method of Object.keys(operations).map((name) => name.toUpperCase())) {
        const hasBody = method === "POST" || method === "PATCH";
        expect(verdict(await api.call(method, path, hasBody ? { raw: "{" } : {}))).toBe("401 token_required");
        const malformed = { token: stranger.token, ...(hasBody && { raw: "{" }) };
        expect((await api.call(method, `${path}?after=x`, malformed)).status).toBe(404);
        for (const { token } of [wrongRole, otherClass, stranger]) {
          expect((await api.call(method, path, { token, body: hasBody ? valid : undefined })).status).toBe(
            404,
          );
        }
      }
    }
    expect(verdict(await api.host(otherClass, "DELETE", `/students/${student.id}`))).toBe(
      "404 unknown_student",
    );
    expect((await api.host(created, "GET", "/results")).body).toMatchObject({
      open: true,
      students: [{ name: null }],
    });
  });
});
