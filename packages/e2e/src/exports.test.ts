// Released names stay for good. Add to these lists with care, and never take from them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@parlor/harness/commands";
import { expect, it } from "vitest";

async function surfaceOf(name) {
  const dist = join(ROOT, "packages", name, "dist");
  const [, types] = /^export type {(.*)};$/m.exec(readFileSync(join(dist, "index.d.ts"), "utf8"));
  return {
    values: Object.keys(await import(join(dist, "index.js"))).sort(),
    types: types.trim().split(", "),
  };
}

it("pins what `parlor` exports", async () => {
  expect(await surfaceOf("core")).toMatchInlineSnapshot(`
    {
      "types": [
        "Alphabet",
        "CastleView",
        "Choice",
        "ComplementView",
        "CrudView",
        "Failure",
        "Input",
        "Numeric",
        "Outcome",
        "Program",
        "Prompt",
        "QuizView",
        "Result",
        "RpsView",
        "Seat",
        "Session",
        "StatsView",
        "StrandOptions",
        "Summary",
        "Update",
        "UpdateEvent",
      ],
      "values": [
        "castle",
        "complement",
        "complementDialogue",
        "compress",
        "crudDialogue",
        "crudWeight",
        "expand",
        "localSeat",
        "quiz",
        "resumeSession",
        "reverse",
        "reverseComplement",
        "rps",
        "startSession",
        "statsDialogue",
        "summarize",
      ],
    }
  `);
});

it("pins what `parlor/client` exports", async () => {
  expect(await surfaceOf("client")).toMatchInlineSnapshot(`
    {
      "types": [
        "ClassKey",
        "ClassResults",
        "Classroom",
        "Client",
        "ConnectionStatus",
        "CreatedClass",
        "CreatedSession",
        "Invite",
        "ProgramListing",
        "RemoteSeat",
        "SeatKey",
        "TakenSeat",
      ],
      "values": [
        "createClient",
        "newToken",
        "parseLink",
      ],
    }
  `);
});
