import { builtInPrograms } from "@parlor/core/programs";
import { runNode } from "@parlor/harness/commands";
import { expect, it } from "vitest";
import * as z from "zod";
import { serve } from "./support/api.ts";

const SCRIPTS = {
  quiz: [{ length: 4 }, "Ada", "help", "1", "A", "quit"],
  castle: [{ danger: 0 }, "1", "chapel", "look", "i", "map", "quit"],
  rps: [{ bestOf: 3 }, "r", "s", "p", "r", "y", "quit"],
  complement: [{}, "ACTG", "quit"],
  stats: [{}, "3", "done"],
  crud: [{}, "10", "5"],
};

it("has schemas that were written from the present types", async () => {
  expect(await runNode("scripts/write-program-schemas.mjs", ["--check"])).toMatchObject({
    code: 0,
    stderr: "",
  });
});

it("describes each built-in program's options, view and events as it really sends them", async () => {
  const api = await serve();
  const { components } = await (await fetch(`${api.url}/api/v1/openapi.json`)).json();

  for (const { id } of builtInPrograms) {
    const schema = (part) => z.fromJSONSchema(components.schemas[id[0].toUpperCase() + id.slice(1) + part]);
    const [options, ...inputs] = SCRIPTS[id];
    schema("Options").parse(options);
    expect(schema("View").safeParse({}).success).toBe(false);
    expect(schema("Event").safeParse({ turn: 0, type: "unheard_of", text: "" }).success).toBe(false);

    const { body: seat } = await api.call("POST", "/sessions", { body: { program: id, options } });
    const updates = [seat.update];
    for (const text of inputs) updates.push(await api.play(seat, text));
    for (const { view, events } of updates) {
      schema("View").parse(view);
      z.array(schema("Event")).parse(events);
    }
  }
});
