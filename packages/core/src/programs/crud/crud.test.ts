import { describe, expect, it } from "vitest";
import { play, textOf } from "../../../test/play.ts";
import { crudDialogue } from "./index.ts";

describe("the crud dialogue", () => {
  it.each([
    ["10", "14", "40", "After 14 days it weighs 40 pounds."],
    ["0.5", "5", "1", "After 5 days it weighs 1 pound."],
    ["0", "1", "0", "After 1 day it weighs 0 pounds."],
    ["10", "275", "360287970189639680", "After 275 days it weighs 360287970189639680 pounds."],
  ])("grows %s pounds for %s days", (start, days, pounds, text) => {
    const update = play(crudDialogue).say(start, days);
    expect(update.outcome).toEqual({ result: "ended", pounds });
    expect(textOf(update)).toBe(text);
  });

  it("gives every digit where a double would be Infinity", () => {
    const pounds = String(10n * 2n ** 1021n);
    const update = play(crudDialogue).say("10", "5105");
    expect(update.outcome.pounds).toBe(pounds);
    expect(textOf(update)).toContain(`(309 digits).\nExactly: ${pounds}`);
  });

  it("asks again for a bad weight or a bad number of days", () => {
    const game = play(crudDialogue);
    expect(game.refuse("-1").code).toBe("negative_weight");
    expect(game.say("2.50")).toMatchObject({ prompt: { name: "days" }, view: { start: "2.5", days: null } });
    expect(game.refuse("2.5").code).toBe("invalid_integer");
    expect(game.refuse("1000001").code).toBe("limit_exceeded");
    expect(game.say("quit").outcome).toEqual({ result: "quit" });
  });
});
