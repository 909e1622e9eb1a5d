import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { castle } from "../programs/castle/index.ts";
import { createRunner, fillPage, indexPage, loadPublished } from "./index.ts";

const source = readFileSync(new URL("../../../../examples/nim.mjs", import.meta.url), "utf8");
const load = (text) => loadPublished({ name: "game.mjs", pieces: text.split('"parlor/program"') });

it("goes on from a save in a new runner as in the first, and leaves a refused game as it was", async () => {
  const program = await load(source);
  const first = createRunner(program);
  expect(first.about().value.options.properties).toHaveProperty("stones");
  expect(first.play({ type: "start", options: { stones: "many" } }).error.code).toBe("invalid_options");

  const { save } = first.play({ type: "start", seed: "s", options: { stones: "9" } }).value;
  expect(first.play({ type: "send", save, input: { seat: 1, text: "1" } }).error.code).toBe("waiting");
  const send = { type: "send", save, input: { seat: 0, text: "2" } };
  const sent = first.play(send).value;
  expect(sent.updates.map((pages) => pages.map(({ turn }) => turn))).toEqual([[1], [1]]);
  expect(createRunner(program).play(send).value).toEqual(sent);
  expect(first.play({ type: "restart", save: sent.save, seed: "s" }).value.save).toBe(save);
  expect(first.play({ type: "resume", save: "damaged" }).ok).toBe(false);
});

it("offers a second chance after a loss", () => {
  const runner = createRunner(castle);
  const { save } = runner.play({ type: "start", options: { danger: "100" } }).value;
  const lost = runner.play({ type: "send", save, input: { seat: 0, text: "1" } }).value;
  expect(lost.retry).toBe("Try again from the last room");
  expect(runner.play({ type: "retry", save: lost.save }).value.updates[0][0].outcome).toBeNull();
});

it("names the file whose code throws", () =>
  expect(load("null.x")).rejects.toThrow("game.mjs: loading it threw"));

it("writes a game's text into a page as text, under an id of its own", () => {
  const template = '<title></title><script id="publication" type="application/json"></script>';
  const dataOf = (title) => JSON.parse(/json">([^<]*)<\/script>$/.exec(fillPage(template, { title }))[1]);
  expect(dataOf("</script>$&").title).toBe("</script>$&");
  expect(dataOf("A").id).not.toBe(dataOf("B").id);
  expect(() => fillPage("Not found", { title: "A" })).toThrow("template");
  expect(indexPage(["b", "a"].map((file) => ({ title: "<i>", page: `${file}#.html`, file })))).toMatch(
    /a%23.html">&#60;i&#62;.*\n.*b%23/,
  );
});
