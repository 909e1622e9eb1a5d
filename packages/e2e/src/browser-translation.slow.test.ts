import { createClient } from "@parlor/client";
import { complement, reverse } from "@parlor/core";
import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { askedStrand, translate, typeAnswers, withChromium } from "@parlor/harness/visits";
import { expect, it, vi } from "vitest";
import { restartableServer } from "./restartable-server.ts";

describeWith([chromium], "a page under a browser's translator", () => {
  const visit = withChromium();

  /**
   * Opens a page in two tabs, which follow the same game, and translates one after every step. Each step must
   * change the page, leave both tabs reading alike, and keep the words in `kept` from the translator.
   */
  async function inTwoTabs(url, kept) {
    const { page } = await visit(url);
    await page.locator("#answer, .overview").waitFor();
    const plain = await page.context().newPage();
    await plain.goto(page.url());
    await plain.locator("#answer, .overview").waitFor();
    // The tab that is not typed in announces each prompt to a screen reader, in the last paragraph.
    const read = (tab) =>
      tab.locator("main").evaluate((main) => {
        const copy = main.cloneNode(true);
        copy.querySelector("p[aria-live]")?.remove();
        return copy.textContent;
      });

    async function step(act, ...alsoKept) {
      const before = await read(plain);
      expect((await translate(page)).length).toBeGreaterThan(0);
      await act();
      await expect.poll(() => read(plain)).not.toBe(before);
      await vi.waitFor(async () => expect(await read(page)).toBe(await read(plain)), 10_000);
      const translated = (await translate(page)).join("\n");
      for (const word of [...kept, ...alsoKept]) expect(translated).not.toContain(word);
    }
    return { page, step, type: (text, ...alsoKept) => step(() => typeAnswers(page, text), ...alsoKept) };
  }

  it("stays true through a quiz", async () => {
    const { url } = await restartableServer();
    const { page, type } = await inTwoTabs(`${url}/play/quiz?seed=translated`, ["Rose"]);
    for (const text of ["Rose", "8", "1"]) await type(text);
    const strand = await askedStrand(page);
    await type(complement(strand).value, strand);
    expect(await page.locator(".quiz-score").innerText()).toMatch(/2 of 10/);
    for (const text of ["help", "3", "2C3A", "2", "ACGT", "quit"]) await type(text);
    expect(await translate(page)).not.toContain("A");
  });

  it("leaves alone the bases in a task and a lesson", async () => {
    const { url } = await restartableServer();
    const { page } = await visit(
      `${url}/play/quiz?name=Rose&length=6&questions=complement,translate,mutation`,
    );
    for (const text of ["1", "AAAAAA", "7", "Gly", "9", "silent"]) {
      await typeAnswers(page, text);
      expect((await translate(page)).join("\n")).not.toMatch(/\b(AUG|Met|[CGTU])\b/);
    }
  });

  it("stays true through a castle", async () => {
    const { url } = await restartableServer();
    const { type } = await inTwoTabs(`${url}/play/castle?danger=0&castle=marl`, []);
    for (const text of ["1", "inventory", "1", "map", "back", "look", "quit"]) await type(text);
  });

  it("stays true through a match", async () => {
    const { url } = await restartableServer();
    const client = createClient(url);
    const { value: host } = await client.createSession({ program: "rps", options: { opponent: "remote" } });
    const { step, type } = await inTwoTabs(`${url}/join/${host.invite.code}`, ["Rose", "Hunter"]);
    const hostSends = (text) => step(() => client.seat(host).send(text));
    await type("Rose");
    await hostSends("Hunter");
    for (const move of ["p", "r"]) {
      await type(move);
      await hostSends("r");
      await type("y");
      await hostSends(move === "p" ? "y" : "n");
    }
  });

  it("stays true through a class, for the student and the teacher", async () => {
    const { url } = await restartableServer();
    const client = createClient(url);
    const { value: key } = await client.createClass({ length: 12 });
    const kept = ["Rose", "Hunter", key.code];
    const student = await inTwoTabs(`${url}/join/${key.code}`, kept);
    const teacher = await inTwoTabs(`${url}/classes/${key.code}/results#token=${key.token}`, kept);
    const classroom = client.classroom(key);

    await teacher.step(() => student.type("Rose"));
    for (const solve of [reverse, complement]) {
      await student.type("1");
      await teacher.step(async () => student.type(solve(await askedStrand(student.page)).value));
    }
    const [{ id }] = (await classroom.results()).value.students;
    await teacher.step(() => student.step(() => classroom.renameStudent(id, "Hunter")));
    await teacher.step(() => student.step(() => classroom.setOpen(false)));
    await teacher.step(() => student.step(() => classroom.setOpen(true)));
  });
});
