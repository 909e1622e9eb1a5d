import { createClient } from "@parlor/client";
import { complement, reverse } from "@parlor/core";
import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { downloadedText, SIZES, withChromium } from "@parlor/harness/visits";
import { expect, it } from "vitest";
import { restartableServer } from "./restartable-server.ts";

describeWith([chromium], "a teacher's next lesson", () => {
  const visit = withChromium();

  it("goes from a mistake, to one student's answers, to a follow-up class", async () => {
    const server = await restartableServer();
    const client = createClient(server.url);
    // The class's seed is secret. A strand this long is all but never its own reverse.
    const { value: created } = await client.createClass({ length: 16, title: "Year 9" });

    async function student(name, ...solvers) {
      const seat = client.seat((await client.join({ code: created.code })).value);
      const answer = async (solve) =>
        seat.send(solve((await seat.send("1")).value.view.question.shown).value);
      await seat.send(name);
      for (const solve of solvers) await answer(solve);
      return answer;
    }
    const improving = await student("Sam", reverse, reverse, complement);
    await student("Kim", reverse, reverse, reverse);
    await student("Lee", complement);

    const { page, check } = await visit(
      `${server.url}/classes/${created.code}/results#token=${created.token}`,
    );
    await page.getByRole("row", { name: /Sam/ }).getByRole("img", { name: "wrong, wrong, right" }).waitFor();
    await page
      .locator(".mistakes summary", { hasText: "2 students reversed instead of complementing" })
      .click();
    await expect.poll(() => page.locator(".mistakes .who button").allTextContents()).toEqual(["Sam", "Kim"]);
    await check("class-mistake");

    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.getByRole("button", { name: "Copy a practice link" }).click();
    await expect
      .poll(() => page.evaluate("navigator.clipboard.readText()"))
      .toBe(`${server.url}/play/quiz?questions=complement&length=16&mistake=reversed_instead`);
    expect((await downloadedText(page, "Answers as CSV")).match(/\r\nYear 9,/g)).toHaveLength(7);

    await page.setViewportSize(SIZES.phone.viewport);
    await check("class-mistake-narrow");
    await page.locator(".mistakes .who").getByRole("button", { name: "Sam" }).click();
    const verdicts = () => page.locator("dialog li strong").allTextContents();
    const reversed = "Complement: reversed instead of complementing";
    await expect.poll(verdicts).toEqual([reversed, reversed, "Complement: right"]);
    await improving(complement);
    await expect.poll(verdicts).toHaveLength(4);
    await check("class-answers");
    await page.getByRole("button", { name: "Close", exact: true }).click();

    await page.getByRole("link", { name: "Follow-up class" }).click();
    expect(await page.getByLabel("Name of the class").inputValue()).toBe("Year 9: Complement practice");
    await check("class-follow-up");
    await page.getByLabel("How many of each").fill("2");
    await page.getByRole("button", { name: "Start the class" }).click();

    const joined = await client.join({ code: await page.locator(".join-code").textContent() });
    const { view, prompt } = (await client.seat(joined.value).send("Kim")).value;
    expect(view).toMatchObject({ length: 16, mistake: "reversed_instead" });
    expect(prompt.choices.map(({ label }) => label)).toEqual(["Complement, 0 of 2", "Quit"]);
  });

  it("lets the projector choose among a laptop's addresses, and remembers", async () => {
    const server = await restartableServer();
    const { value: created } = await createClient(server.url).createClass({ length: 4 });
    const results = (await createClient(server.url).classroom(created).results()).value;
    const urls = ["wired.test", "wireless.test"].map((host) => `http://${host}:3000/join/${created.code}`);

    // A test server listens on loopback only, so its reply is given the addresses of a laptop's.
    const { page } = await visit(server.url);
    const body = `data: ${JSON.stringify({ ...results, reachable: true, url: urls[0], urls })}\n\n`;
    await page.route("**/stream", (route) => route.fulfill({ contentType: "text/event-stream", body }));
    await page.goto(`${server.url}/classes/${created.code}#token=${created.token}`);

    await page.getByLabel("try another address").selectOption("wireless.test:3000");
    await page.reload();
    expect(await page.locator(".projector-address").textContent()).toBe("wireless.test:3000");
  });
});
