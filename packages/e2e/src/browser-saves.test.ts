import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@parlor/harness/chromium";
import { PARLOR, runNode, scratchFolder } from "@parlor/harness/commands";
import { describeWith } from "@parlor/harness/needs";
import { downloadedText, eventTexts, openFile, play, withChromium } from "@parlor/harness/visits";
import { expect, it, onTestFinished } from "vitest";
import { restartableServer } from "./restartable-server.ts";

describeWith([chromium], "a save", () => {
  const visit = withChromium();

  it("goes from the terminal to the browser and back, and is the one that a single sitting gives", async () => {
    const folder = scratchFolder();
    onTestFinished(folder.remove);
    const [carried, whole] = [join(folder.path, "carried.jsonl"), join(folder.path, "whole.jsonl")];
    const parlor = (args, input) => runNode(PARLOR, args, { input, env: { PARLOR_HOME: folder.path } });
    const castle = ["play", "castle", "--seed", "carried", "--danger", "0", "--save"];

    await parlor([...castle, carried], "courtyard\n");
    const { page } = await visit((await restartableServer()).url);
    await openFile(page, "Open a save", readFileSync(carried));
    await play(page, "The Chapel");
    expect((await eventTexts(page)).at(-1)).toContain("You take a candle");

    writeFileSync(carried, await downloadedText(page, "Download save"));
    expect((await parlor(["resume", carried], "inventory\n")).stdout).toContain("You carry a candle");

    await parlor([...castle, whole], "courtyard\nchapel\ninventory\n");
    expect(readFileSync(carried, "utf8")).toBe(readFileSync(whole, "utf8"));
  });
});
