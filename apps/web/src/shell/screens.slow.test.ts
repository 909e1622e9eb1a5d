// Screens stay current, keep what was typed, fit, and lead on.
import { STARTER_WORLD } from "@parlor/core/programs/castle/authoring";
import { worldLink } from "@parlor/core/programs/castle/link";
import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { askedStrand, downloadedText, openFile, play, typeAnswers } from "@parlor/harness/visits";
import { expect, it } from "vitest";
import { withStaticSite } from "../../tooling/static-site.ts";

const QUIZ = "/play/quiz?seed=screens&name=Ada&length=6";
const titled = (title) => STARTER_WORLD.replace(/^title:.*/m, `title: ${title}`);
const linkTo = (world) => worldLink(world, "").link;
const button = (page, name) => page.getByRole("button", { name, exact: true });
const go = (page, path) => page.goto(new URL(path, page.url()).href);
const gameIn = (address) => new URL(address).searchParams.get("game");
const isInView = (locator) =>
  locator.evaluate(
    (box) => box.getBoundingClientRect().top >= 0 && box.getBoundingClientRect().bottom <= innerHeight,
  );

describeWith([chromium], "a screen", () => {
  const visit = withStaticSite();

  it("follows the address when only its fragment changes, and ignores a full stop", async () => {
    const { page } = await visit(linkTo(titled("First")));
    await typeAnswers(page, "1");
    await page.locator(".event").nth(2).waitFor();
    await go(page, `${linkTo(titled("First"))}.`);
    await page.getByText("You have opened this link before").waitFor();

    await go(page, linkTo(titled("Second")));
    await page.getByRole("log").getByText("Second").waitFor();
  });

  it("drops text that a tap took the place of, and keeps half an answer through a reload", async () => {
    const { page } = await visit(QUIZ);
    await page.locator("#answer").fill("co");
    await play(page, "Reverse");
    await expect.poll(() => page.locator("#answer").inputValue()).toBe("");

    const answer = [...(await askedStrand(page))].reverse().join("");
    await page.locator("#answer").fill(answer.slice(0, 3));
    await page.reload();
    await expect.poll(() => page.locator("#answer").inputValue()).toBe(answer.slice(0, 3));
    await page.locator("#answer").pressSequentially(`${answer.slice(3)}\n`);
    await page.getByRole("heading", { name: "Correct" }).waitFor();
  });

  it("keeps a calculator's file across its modes, and leads from Step by step to translating", async () => {
    const { page } = await visit("/play/complement");
    await typeAnswers(page, "ATGCCT");
    await page.getByRole("heading", { name: "Reverse complement" }).waitFor();
    await button(page, "Translate to amino acids").click();
    await page.getByText("MP", { exact: true }).first().waitFor();

    await openFile(page, "Open a file", "ATGAAA");
    await page.getByLabel("Step by step").check();
    await page.getByLabel("All at once").check();
    await page.getByText("opened.txt").waitFor();
  });

  it("says that a long strand goes on, and fits large numbers and long names", async () => {
    const { page, check } = await visit(`/play/quiz?length=64&name=${"Wolfeschlegel".repeat(3)}`, {
      size: "phone",
    });
    await play(page, "Reverse");
    await page.getByText("Scroll this box").waitFor();
    await check("long-strand");

    await go(page, "/play/crud");
    await typeAnswers(page, "1,000", "1,000");
    await page.getByRole("heading", { name: "Every doubling" }).waitFor();
    await page.getByText("Scroll this box").waitFor();
    await check("crud-thousand-days");
  });

  it("offers one second chance, and lists a lost game after one in progress", async () => {
    const { page } = await visit(QUIZ);
    await play(page, "Reverse");
    await go(page, "/play/castle?danger=100");
    await typeAnswers(page, "1");
    await page.getByRole("button", { name: "Try again" }).waitFor();
    const lost = page.url();
    await go(page, "/");
    await expect
      .poll(() => page.locator(".unfinished strong").allTextContents())
      .toEqual([expect.stringContaining("quiz"), expect.stringMatching(/castle/i)]);

    const retried = [];
    for (const _ of [1, 2]) {
      await page.goto(lost);
      await page.getByRole("button", { name: "Try again" }).click();
      await page.waitForURL((url) => gameIn(url) !== gameIn(lost));
      retried.push(gameIn(page.url()));
    }
    expect(retried[1]).toBe(retried[0]);
  });

  it("plays a castle's file that is opened as a save, and opens its link as a draft", async () => {
    const { page } = await visit("/");
    await page.getByRole("link", { name: "Biology questions" }).waitFor();
    await openFile(page, "Open a save", titled("Misplaced"));
    await page.getByRole("link", { name: "Open it as a draft" }).click();
    await expect.poll(() => page.getByLabel("Title").inputValue()).toBe("Misplaced");
  });

  it("opens a file whose words are cut short as a draft, and shows them whole", async () => {
    const { page } = await visit("/");
    await openFile(page, "Open a save", titled("Room #9"));
    await expect.poll(() => page.getByLabel("Title").inputValue()).toBe("Room #9");
    expect(await button(page, "Play").isDisabled()).toBe(true);
    await page.getByLabel("Title").press("End");
    await page.getByLabel("Title").pressSequentially("!");
    await button(page, "Play").click();
    await page.getByText("Room #9!", { exact: true }).first().waitFor();
  });

  it("opens the castle in a save or a web page as a draft, and makes none of another game", async () => {
    const { page } = await visit(linkTo(titled("Saved")));
    const save = await downloadedText(page, "Download save");
    await go(page, "/play/rps");
    const other = await downloadedText(page, "Download save");
    await go(page, "/castle/write");
    await page.getByLabel("Title").fill("Published");
    const published = await downloadedText(page, "Save as a web page");

    for (const [file, title] of [
      [save, "Saved"],
      [published, "Published"],
    ]) {
      await openFile(page, "Open a file", file);
      await expect.poll(() => page.getByLabel("Title").inputValue()).toBe(title);
    }
    await openFile(page, "Open a file", other);
    await page.getByText("no castle that a player wrote").waitFor();
    expect(await page.getByLabel("Draft", { exact: true }).locator("option").count()).toBe(2);
  });

  it("keeps a new room's name and a homework's title through a reload", async () => {
    const { page } = await visit("/castle/write");
    await page.getByText("Add a room", { exact: true }).click();
    await page.getByLabel("The new room's name").fill("Crypt");
    await page.reload();
    expect(await page.getByRole("textbox", { name: "The new room's name" }).inputValue()).toBe("Crypt");

    await go(page, "/homework");
    await page.getByLabel("Title").fill("Week 3");
    await page.reload();
    expect(await page.getByLabel("Title").inputValue()).toBe("Week 3");
  });

  it("translates the strand that is on screen, and not one from an earlier visit", async () => {
    const { page } = await visit("/play/complement");
    for (const [strand, protein] of [
      ["ATGGCC", "MA"],
      ["ATGTTT", "MF"],
    ]) {
      await go(page, "/play/complement");
      await typeAnswers(page, strand);
      await page.getByRole("heading", { name: "Reverse complement" }).waitFor();
      await button(page, "Translate to amino acids").click();
      await page.getByText(protein, { exact: true }).first().waitFor();
    }
    await page.getByLabel("Step by step").check();
    await page.locator("#answer").fill("ATGAAA");
    await button(page, "Translate to amino acids").click();
    await page.getByText("MK", { exact: true }).first().waitFor();
  });

  it("keeps Play and a failed save in view of an author on a phone", async () => {
    const { page, check } = await visit("/castle/write", {
      size: "phone",
      before: () => {
        IDBObjectStore.prototype.put = () => {
          throw new DOMException("Full", "QuotaExceededError");
        };
      },
    });
    await button(page, "Play").waitFor();
    expect(await isInView(button(page, "Play"))).toBe(true);
    await page.getByLabel("Title").fill("Unsaved");
    await expect.poll(() => isInView(page.getByText("not being saved"))).toBe(true);
    await check("write-unsaved");
  });

  it("follows another tab's draft, and can undo after leaving the page", async () => {
    const { page } = await visit("/castle/write");
    await page.getByLabel("Title").fill("One");
    await page.waitForURL(/draft=/);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByLabel("Title").fill("Two");
    await expect.poll(() => page.getByLabel("Title").inputValue()).toBe("Two");
    expect(await downloadedText(page, "Download")).toContain("title: Two");

    await page.getByRole("link", { name: "Parlor" }).click();
    await page.getByRole("link", { name: "Write your own" }).click();
    await button(page, "Undo").click();
    expect(await page.getByLabel("Title").inputValue()).toBe("One");
  });

  it("shows what is typed in a form, and what is undone", async () => {
    const { page } = await visit("/castle/write");
    const text = page.getByLabel("What the player reads").first();
    const before = await text.inputValue();
    await text.fill(before.replace(" ", "\n\n"));
    await button(page, "Undo").click();
    expect(await text.inputValue()).toBe(before);
  });
});
