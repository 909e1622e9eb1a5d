import { readFileSync } from "node:fs";
import { quiz, resumeSession, startSession } from "@parlor/core";
import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { downloadedText, end, eventTexts, openFile, play, typeAnswers } from "@parlor/harness/visits";
import { expect, it } from "vitest";
import { withStaticSite } from "../../tooling/static-site.ts";

const QUIZ = "/play/quiz?seed=saves&name=Ada&length=6";

function savedQuiz() {
  const session = startSession(quiz, { seed: "file" }).value;
  for (const text of ["Ada", "5", "1"]) session.send({ seat: 0, text });
  return session.save();
}

describeWith([chromium], "saves in the browser", () => {
  const visit = withStaticSite();

  it("survive a reload, back and forward, and are offered at home until they end", async () => {
    const { page, check } = await visit(QUIZ, { size: "phone" });
    await play(page, "Reverse");
    const heard = await eventTexts(page);

    await page.reload();
    await expect.poll(() => eventTexts(page)).toEqual(heard);
    await page.getByRole("link", { name: "Parlor" }).click();
    await page.getByRole("link", { name: "Continue DNA quiz" }).waitFor();
    await check("home-continue");
    await page.goBack();
    await expect.poll(() => eventTexts(page)).toEqual(heard);
    await page.goForward();
    await page.getByRole("link", { name: "Continue DNA quiz" }).click();
    await expect.poll(() => eventTexts(page)).toEqual(heard);

    await end(page, "Quit");
    await page.getByRole("link", { name: "All games" }).click();
    await page.getByRole("link", { name: "Paper, rock, scissors" }).click();
    await play(page, "Rock");
    await page.getByRole("link", { name: "Parlor" }).click();
    await page.getByRole("link", { name: "Continue Paper" }).waitFor();
    expect(await page.getByRole("link", { name: "Continue" }).count()).toBe(1);
  });

  it("can be told apart at home", async () => {
    const { page } = await visit("/play/castle?seed=rows");
    await typeAnswers(page, "1");
    await page.locator(".event").nth(2).waitFor();
    const room = await page.getByRole("region", { name: "Board" }).getByRole("heading").first().textContent();
    for (const query of ["opponent=computer&seed=rows", "bestOf=3"]) {
      await page.goto(new URL(`/play/rps?${query}`, page.url()).href);
      await play(page, "Rock");
    }

    await page.getByRole("link", { name: "Parlor" }).click();
    await expect
      .poll(() => page.locator(".unfinished .hint").allTextContents())
      .toEqual([
        expect.stringContaining("against Player 2, 0–0, best of 3"),
        expect.stringMatching(/against Computer, \d–\d/),
        expect.stringContaining(`: ${room}`),
      ]);
  });

  it("keep two tabs on one game", async () => {
    const { page } = await visit(QUIZ);
    await play(page, "Reverse");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await typeAnswers(other, "AAAAAA");

    await page.getByRole("heading", { name: "Not quite" }).waitFor();
    await play(page, "Expand");
    await expect.poll(() => eventTexts(other)).toEqual(await eventTexts(page));
  });

  it("take only the first answer when a tab has missed the other's turn", async () => {
    const { page } = await visit(QUIZ, {
      before: () => {
        BroadcastChannel.prototype.postMessage = () => {};
      },
    });
    await page.locator("#answer").waitFor();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await play(other, "Reverse");

    await play(page, "Expand");
    await page.getByRole("alert").getByText("already moved on").waitFor();
    expect(await eventTexts(page)).toEqual(await eventTexts(other));
  });

  it("play on when storage is refused, say so, and still download", async () => {
    const { page, check } = await visit(QUIZ, {
      size: "phone",
      before: () => {
        IDBFactory.prototype.open = () => {
          throw new DOMException("Refused", "SecurityError");
        };
      },
    });
    await play(page, "Reverse");

    await page.getByRole("alert").getByText("not being saved").waitFor();
    expect(resumeSession(quiz, await downloadedText(page, "Download save")).value.session.turn).toBe(1);
    await check("unsaved");
  });

  it("write the missing turns once full storage has room again", async () => {
    const { page } = await visit(QUIZ, {
      before: () => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (...args) {
          if (globalThis.isFull) throw new DOMException("Full", "QuotaExceededError");
          return put.apply(this, args);
        };
      },
    });
    await page.locator("#answer").waitFor();
    await page.evaluate("globalThis.isFull = true");
    await play(page, "Reverse");
    await page.getByText("not being saved").waitFor();

    await page.evaluate("globalThis.isFull = false");
    await play(page, "Help");
    await page.getByText("not being saved").waitFor({ state: "detached" });
    const heard = await eventTexts(page);
    await page.reload();
    await expect.poll(() => eventTexts(page)).toEqual(heard);
  });

  it("name what is wrong with a file, and open one that Windows has rewritten", async () => {
    const { page } = await visit("/");
    const refusals = [
      ["", "not a Parlor save"],
      [savedQuiz().replace('"format":1', '"format":2'), "needs a newer Parlor"],
      [savedQuiz().replace('"turn":2', '"turn":7'), "Line 4"],
      [savedQuiz().replace('"quiz"', '"guess"'), "not built into Parlor"],
      [savedQuiz().slice(0, -20), "cut short"],
    ];
    for (const [text, message] of refusals) {
      await openFile(page, "Open a save", text);
      await page.getByRole("alert").getByText(message).waitFor();
    }

    await openFile(page, "Open a save", `\uFEFF${savedQuiz().replaceAll("\n", "\r\n")}`);
    await page.getByRole("heading", { name: "Complement" }).waitFor();
  });

  it("open what the first release stored", async () => {
    const { page, check } = await visit("/join", { size: "phone" });
    await page.getByLabel("Have a code").waitFor();
    await check("join");
    const stored = JSON.parse(readFileSync(new URL("fixtures/version-1.json", import.meta.url), "utf8"));
    await page.evaluate(async ({ games, lines, classes, endings }) => {
      const opening = indexedDB.open("parlor", 1);
      opening.onupgradeneeded = ({ target: { result: database } }) => {
        const fill = (store, rows) => rows.map(({ key, value }) => store.put(value, key));
        fill(database.createObjectStore("games", { keyPath: "id" }), games);
        fill(database.createObjectStore("lines"), lines);
        fill(database.createObjectStore("classes", { keyPath: "code" }), classes);
        fill(database.createObjectStore("endings", { keyPath: ["castle", "room"] }), endings);
      };
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      opening.result.close();
    }, stored);

    await page.goto(new URL("/classes", page.url()).href);
    expect(await page.getByRole("link", { name: "Biology 9" }).getAttribute("href")).toBe(
      "/classes/K7MQ2XPD/results",
    );
    await check("classes");
    await page.getByRole("link", { name: "Parlor" }).click();
    expect(await page.getByRole("link", { name: "Continue Paper" }).getAttribute("href")).toBe(
      "/join/W4TN8HRC",
    );

    await page.getByRole("link", { name: "Continue DNA quiz" }).click();
    await typeAnswers(page, "TTGAGT");
    await expect.poll(async () => (await eventTexts(page)).at(-1)).toBe("Correct! +2 points. Score: 4");

    await page.goto(new URL("/play/castle", page.url()).href);
    await page.getByRole("region", { name: "Endings found" }).getByText("The Road Home").waitFor();
  });
});
