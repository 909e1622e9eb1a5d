import { setTimeout as sleep } from "node:timers/promises";
import { castle, startSession } from "@parlor/core";
import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { end, eventTexts, openFile, play, typeAnswers } from "@parlor/harness/visits";
import { expect, it } from "vitest";
import { withStaticSite } from "../../tooling/static-site.ts";

const QUIZ = "/play/quiz?seed=stray&name=Ada&length=6";
const button = (page, name) => page.getByRole("button", { name });

/** Taps one spot at a person's pace, whatever is under it by then. Sent with their times, which load cannot stretch. */
async function tapRepeatedly(locator, times) {
  const page = locator.page();
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;

  for (let tap = 0; tap < times; tap++) {
    const timestamp = start + 0.2 * tap;
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await devtools.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp: timestamp + 0.04,
    });
    await sleep(200);
  }
}

/** The names of the controls that clicks have reached since this was called. */
async function watchPresses(page) {
  await page.evaluate(() => {
    globalThis.presses = [];
    document.addEventListener(
      "click",
      ({ target }) => presses.push(target.closest("a, button")?.textContent),
      true,
    );
  });
  return () => page.evaluate(() => presses.filter(Boolean));
}

describeWith([chromium], "an input that was not meant", () => {
  const visit = withStaticSite();

  it("is dropped when it is the rest of a double or triple tap, on whatever screen it lands", async () => {
    const { page } = await visit("/play/rps", { size: "phone" });
    const presses = await watchPresses(page);
    await tapRepeatedly(button(page, "Rock"), 3);
    expect((await eventTexts(page)).at(-1)).toBe("Player 1 has chosen.");

    await page.getByRole("link", { name: "Parlor" }).click();
    await tapRepeatedly(page.getByRole("link", { name: "Continue Paper" }), 2);
    await end(page, "Quit");
    await tapRepeatedly(button(page, "Start again"), 2);
    await page.getByText("Player 1, your move").first().waitFor();
    expect((await presses()).map((name) => name.match(/[A-Z][a-z]+/)[0])).toEqual([
      "Rock",
      "Parlor",
      "Continue",
      "Quit",
      "Start",
    ]);
  });

  it("is dropped when a triple tap ends on a keypad", async () => {
    const { page } = await visit("/play/quiz?name=Ada&length=6", { size: "phone" });
    for (const question of ["Complement", "Reverse", "Compress", "Expand"]) {
      await tapRepeatedly(button(page, question), 3);
      expect(await page.locator("#answer").inputValue()).toBe("");
      await typeAnswers(page, "A");
    }
  });

  it("is dropped when it is a second click, or its button is replaced while it is held", async () => {
    const { page } = await visit("/play/rps");
    await button(page, "Rock").dblclick({ delay: 40 });
    await page.getByText("Over to Player 2").waitFor();

    await button(page, "Scissors").hover();
    await page.mouse.down();
    await typeAnswers(page, "p", "y");
    await page.getByRole("log").getByText("Here we go again").waitFor();
    await page.mouse.up();
    await play(page, "Help");
    expect((await eventTexts(page)).slice(2, -1)).toEqual([
      expect.stringContaining("2 played paper"),
      "Here we go again.",
    ]);
  });

  it("is not a quick run on the keypad, nor an answer that Help came in the middle of", async () => {
    const { page } = await visit(QUIZ, { size: "phone" });
    await play(page, "Reverse");
    await tapRepeatedly(page.getByRole("button", { name: "A", exact: true }), 3);
    await play(page, "Help");
    await page.getByRole("img", { name: /Your answer so far: A,? A,? A\b/ }).waitFor();

    await play(page, "Send");
    expect((await eventTexts(page)).at(-1)).toContain("Score: -1");
  });

  it("is not scored when it was typed for a question that another tab has answered", async () => {
    const { page } = await visit(QUIZ);
    await play(page, "Reverse");
    await page.locator("#answer").fill("AAA");

    const other = await page.context().newPage();
    await other.goto(page.url());
    await typeAnswers(other, "CCCCCC", "1");
    await page.getByRole("heading", { name: "Complement" }).waitFor();
    const heard = await eventTexts(page);

    await page.locator("#answer").press("A");
    await button(page, "Send").click();
    await page.getByRole("alert").getByText("already moved on").waitFor();
    expect(await eventTexts(page)).toEqual(heard);
    await typeAnswers(page, "GGGGGG");
    await expect.poll(async () => (await eventTexts(page)).at(-1)).toContain("Score: -2");
  });

  it("does not end a game with progress in it unasked, though typing quit does", async () => {
    const { page } = await visit(QUIZ);
    let questions = 0;
    page.on("dialog", (dialog) => dialog.dismiss(questions++));
    await play(page, "Quit");
    await button(page, "Start again").click();
    await typeAnswers(page, "2", "AAAAAA");
    await page.locator(".verdict").waitFor();

    for (const quit of await button(page, "Quit").all()) await quit.click();
    expect(questions).toBe(2);
    await typeAnswers(page, "quit");
    await button(page, "Start again").click();

    await page.goto(new URL("/play/castle?seed=stray", page.url()).href);
    await play(page, "Help");
    await typeAnswers(page, "1");
    await page.locator(".event").nth(3).waitFor();
    await button(page, "Quit").click();
    expect(questions).toBe(3);
  });

  it("does not take exit 1 on the way to typing 12", async () => {
    const cells = Array.from({ length: 12 }, (_, index) => `cell${index + 1}`);
    const rooms = Object.fromEntries(
      cells.map((id) => [id, { name: id, text: `In ${id}.`, exits: ["hub"] }]),
    );
    rooms.hub = { name: "Hub", text: "Doors.", exits: [...cells] };
    const world = JSON.stringify({ format: 1, title: "Doors", start: "hub", danger: 0, rooms });
    const started = startSession(castle, { options: { world } });
    expect(started.error).toBeUndefined();
    const { page } = await visit("/");
    await openFile(page, "Open a save", started.value.save());

    for (const [keys, cell] of [
      ["12", "cell12"],
      ["1\n", "cell1"],
      ["2", "cell2"],
    ]) {
      await button(page, "cell12").waitFor();
      await page.keyboard.type(keys);
      await page.getByRole("heading", { name: cell, exact: true }).waitFor();
      await page.keyboard.press("1");
    }
  });

  it("gets a message when a turn throws, and the next turn works", async () => {
    const { page } = await visit("/play/quiz?length=6");
    await page.locator("#answer").waitFor();
    await page.evaluate("Intl.Segmenter = undefined");
    await typeAnswers(page, "A name so long that it must be cut between graphemes");
    await page.getByRole("alert").getByText("Something went wrong").waitFor();

    await typeAnswers(page, "Ada");
    await play(page, "Reverse");
    expect(await page.getByRole("alert").count()).toBe(0);
  });
});
