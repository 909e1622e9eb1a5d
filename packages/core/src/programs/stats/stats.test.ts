import { describe, expect, it } from "vitest";
import { openEdited, play, refused, textOf } from "../../../test/play.ts";
import { statsDialogue } from "./index.ts";

describe("the statistics dialogue", () => {
  it.each(["-1", "-99999999999999999999", "Done", "quit"])("ends at %s, which is not stored", (end) => {
    const update = play(statsDialogue).say("9", "4", "4", "+4", "5", "05", "7", "2", end);
    expect(textOf(update)).toBe("Sorted: 2, 4, 4, 4, 5, 5, 7, 9\nMean: 5\nPopulation standard deviation: 2");
    expect(update.outcome).toMatchObject({ result: "ended", summary: { count: 8, standardDeviation: "2" } });
  });

  it("sorts by size, and keeps large integers exact", () => {
    const { outcome } = play(statsDialogue).say("9007199254740993", "10", "9", "2", "-1");
    expect(outcome.summary.sorted).toEqual(["2", "9", "10", "9007199254740993"]);
  });

  it("says when there are no values", () => {
    const update = play(statsDialogue).say("-1");
    expect(textOf(update)).toMatch(/^No values/);
    expect(update.outcome).toEqual({ result: "ended", summary: null });
  });

  it.each([
    ["0", "zero_value"],
    ["-0", "zero_value"],
    ["", "invalid_integer"],
    ["3abc", "invalid_integer"],
    ["2.5", "invalid_integer"],
    ["1e3", "invalid_integer"],
    ["0x10", "invalid_integer"],
    ["1".repeat(1001), "limit_exceeded"],
  ])("asks again after a bad value (%#)", (text, code) => {
    expect(play(statsDialogue).refuse(text).code).toBe(code);
  });

  it("shows only the latest values", () => {
    const values = Array.from({ length: 25 }, (_, index) => String(index + 1));
    expect(play(statsDialogue).say(...values).view).toEqual({ count: 25, latest: values.slice(5) });
  });

  it("refuses a save whose summary is not that of its values", () => {
    const game = play(statsDialogue);
    game.say("3", "done");
    const opened = openEdited(statsDialogue, game.session.save(), (lines) => {
      lines[3].events[0].summary.mean = "4";
    });
    expect(refused(opened).line).toBe(4);
  });
});
