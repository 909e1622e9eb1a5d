import { complement, compress, expand, reverse, transcribe, translate } from "@parlor/core";
import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { askedStrand, end, eventTexts, play, typeAnswers } from "@parlor/harness/visits";
import { expect, it } from "vitest";
import { withStaticSite } from "../../../tooling/static-site.ts";

const SOLVERS = { Complement: complement, Reverse: reverse, Compress: compress, Expand: expand };

describeWith([chromium], "the quiz board", () => {
  const visit = withStaticSite();

  it.each(["phone", "desktop"])("is won on the keypad, on a %s", async (size) => {
    const { page, check } = await visit("/play/quiz?seed=keypad", { size });
    await typeAnswers(page, "Ada");
    await page.getByRole("group", { name: "Usual lengths" }).waitFor();
    await check("quiz-length");
    await play(page, "6 bases");

    for (const [question, solve] of Object.entries(SOLVERS)) {
      await play(page, question);
      const keypad = page.getByRole("group", { name: "Keypad" });
      for (const key of ["A", "Erase", ...solve(await askedStrand(page)).value]) {
        await keypad.getByRole("button", { name: key, exact: true }).click();
      }
      if (question === "Compress") await check("quiz-question");
      await play(page, "Send");
    }

    expect(await page.locator(".quiz-score").textContent()).toBe("Score: 10 of 10");
    await end(page, "Quit and win");
    expect(await page.locator(".finale").textContent()).toBe("Congratulations, you win with 10 points!");
    await check("quiz-won");
  });

  it("lines a wrong answer up against the right one, and spells both out", async () => {
    const { page, check } = await visit("/play/quiz?seed=lesson&name=Ada&length=8", { size: "phone" });
    await page.locator("#answer").waitFor();
    await play(page, "Complement");
    const strand = await askedStrand(page);
    const [given, expected] = [reverse(strand).value, complement(strand).value];
    await typeAnswers(page, given);

    const name = `Asked: ${[...strand].join(" ")}. Right: ${[...expected].join(" ")}. Given: ${[...given].join(" ")}`;
    await page.getByRole("img", { name }).waitFor();
    expect(await page.locator(".verdict").textContent()).toContain("You reversed the strand.");
    expect(await page.locator(".differs").count()).toBe(
      [...given].filter((base, place) => base !== expected[place]).length,
    );
    await check("quiz-wrong");

    await play(page, "Compress");
    await typeAnswers(page, await askedStrand(page));
    await page.getByText("You copied the strand").first().waitFor();
    await check("quiz-wrong-runs");

    await typeAnswers(page, "quit");
    await page.locator(".debrief").waitFor();
    await check("quiz-debrief");
    await page.getByRole("link", { name: "Practise Compress" }).click();
    await expect
      .poll(() => page.locator(".menu button").allTextContents())
      .toEqual(["Compress 3 points ", "Quit"]);
    expect(await page.locator(".quiz-player h2").textContent()).toBe("Ada");
  });

  it("gives a refused answer back to be mended, even under 200 bases", async () => {
    const { page, check } = await visit("/play/quiz?seed=long&name=Ada&length=200", { size: "phone" });
    await typeAnswers(page, "1", "ACXT");

    expect(await page.getByRole("alert").textContent()).toContain('"X"');
    expect(await page.locator("#answer").inputValue()).toBe("ACXT");
    await check("quiz-long");
  });

  it("gives a friend the same strands", async () => {
    const { page } = await visit("/play/quiz?name=Ada&length=12");
    await page.getByText("Challenge a friend").click();
    const link = new URL(await page.getByLabel("Link to the same strands").inputValue());
    await play(page, "Reverse");

    const friend = await visit(link.pathname + link.search);
    await typeAnswers(friend.page, "Grace", "reverse");
    await expect
      .poll(async () => (await eventTexts(friend.page)).at(-1))
      .toBe((await eventTexts(page)).at(-1));
  });
});

describeWith([chromium], "transcription and translation on a phone", () => {
  const visit = withStaticSite();

  it("are answered from the keypad and the codon table, and a wrong frame is shown codon by codon", async () => {
    const { page, check } = await visit(
      "/play/quiz?name=Ada&length=6&questions=transcribe,translate&seed=biology",
      { size: "phone" },
    );
    const shown = async () => /[ACGTU]{6,}/.exec(await askedStrand(page))[0];
    const tap = (name) => page.getByRole("button", { name, exact: true }).tap();

    await play(page, "Transcribe");
    for (const base of transcribe(await shown(), { template: true }).value) await tap(base);
    await check("quiz-transcribe");
    await play(page, "Send");
    await page.getByRole("heading", { name: "Correct" }).waitFor();

    for (const verdict of ["Correct", "Not quite"]) {
      await play(page, "Translate");
      const mRna = await shown();
      const codons = mRna.slice(verdict === "Correct" ? mRna.indexOf("AUG") : 0).match(/.../g);
      for (const codon of codons) {
        await tap(`First base ${codon[0]}`);
        await page.locator(".codons button", { hasText: codon }).tap();
        if (translate(codon).value === "*") break;
      }
      await check("quiz-translate");
      await play(page, "Send");
      await page.getByRole("heading", { name: verdict }).waitFor();
    }
    expect(await page.locator(".verdict").innerText()).toContain("out of frame");
    expect(await page.locator(".in-frame").count()).toBe(4);
    await check("quiz-translate-wrong");
  });
});
