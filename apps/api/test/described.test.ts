import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtInPrograms } from "@parlor/core/programs";
import { runNode, scratchFolder } from "@parlor/harness/commands";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";
import { expect, it, onTestFinished } from "vitest";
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

it("gives types against which a quiz bot compiles with no casts", async () => {
  const document = await (await fetch(`${(await serve()).url}/api/v1/openapi.json`)).json();
  const operations = Object.values(document.paths).flatMap(Object.values);
  expect(operations.filter(({ description }) => !description)).toEqual([]);

  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  writeFileSync(join(path, "parlor.d.ts"), astToString(await openapiTS(document)));
  copyFileSync(new URL("fixtures/quiz-bot.ts.txt", import.meta.url), join(path, "bot.mts"));
  const options = { strict: true, target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.Preserve, types: [] };
  const errors = ts.getPreEmitDiagnostics(ts.createProgram([join(path, "bot.mts")], options));
  expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"))).toEqual([]);
});
