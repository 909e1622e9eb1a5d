import { describe, expect, it } from "vitest";
import { openEdited, play, refused } from "../../../test/play.ts";
import { complementBothWays } from "../../compute/dna/index.ts";
import { complementDialogue } from "./index.ts";

describe("the complement dialogue", () => {
  it("answers strands until quit, keeping their case", () => {
    const game = play(complementDialogue);
    const latest = { strand: "ACtg", complement: "TGac", reverseComplement: "caGT" };
    expect(game.say("A", " ACtg ")).toMatchObject({
      events: [
        { type: "complemented", ...latest, text: "Complement:         TGac\nReverse complement: caGT" },
      ],
      view: { latest },
      prompt: { name: "strand" },
    });
    expect(game.say("QUIT").outcome).toEqual({ result: "quit" });
  });

  it("takes a strand with its ends labelled, but not one that runs from 3'", () => {
    const game = play(complementDialogue);
    expect(game.say("5'-ATGGCC-3'").view.latest).toMatchObject({
      strand: "ATGGCC",
      reverseComplement: "GGCCAT",
    });
    expect(refused(complementBothWays("3'-TACCGG-5'")).code).toBe("unsupported_format");
    expect(refused(complementBothWays("5'-AJ-3'")).position).toBe(5);
  });

  it("names a stray character and its position", () => {
    const game = play(complementDialogue);
    expect(game.refuse("ACNT")).toMatchObject({ code: "invalid_base", position: 3 });
    expect(game.refuse("").code).toBe("empty_strand");
  });

  it.each(["strand", "complement", "reverseComplement"])("refuses a save whose %s was changed", (field) => {
    const game = play(complementDialogue);
    game.say("ACTG");
    const opened = openEdited(complementDialogue, game.session.save(), (lines) => {
      lines[2].events[0][field] = "X";
    });
    expect(refused(opened).line).toBe(3);
  });
});
