import { createClient } from "@parlor/client";
import { complement, reverse } from "@parlor/core";
import { chromium, PLAIN_HOST } from "@parlor/harness/chromium";
import { PARLOR, runNode } from "@parlor/harness/commands";
import { describeWith } from "@parlor/harness/needs";
import {
  askedStrand,
  downloadedText,
  end,
  eventTexts,
  play,
  setHidden,
  typeAnswers,
  withChromium,
} from "@parlor/harness/visits";
import { expect, it } from "vitest";
import { restartableServer } from "./restartable-server.ts";

const expectedErrors = /Failed to load resource/;
const PHONE = { size: "phone", expectedErrors };

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const alerted = (page, text) => page.getByRole("alert").getByText(text).waitFor();
const isInView = (element) => element.getBoundingClientRect().bottom <= innerHeight;

/** Each student's name, score, attempts and marks for Complement. */
function roster(page) {
  const cells = (rows) => rows.map((row) => [...row.cells].slice(0, 4).map((cell) => cell.textContent));
  return page.locator(".students tbody tr").evaluateAll(cells);
}

async function answerComplement(page, solve) {
  await play(page, "Complement");
  const strand = await askedStrand(page);
  await typeAnswers(page, solve(strand).value);
  await page.locator(".verdict").waitFor();
  return strand;
}

describeWith([chromium], "a class in the browser", () => {
  const visit = withChromium();

  it("takes a teacher, two phones and a terminal from the first code to the last deletion", async () => {
    const server = await restartableServer();
    const publicUrl = `http://${PLAIN_HOST}:${server.port}`;
    const { page: teacher, check } = await visit(server.url, { expectedErrors });
    teacher.on("dialog", (dialog) => dialog.accept());

    // Setting up, first on a server that nobody else can reach.
    await teacher.getByRole("link", { name: "Run a class" }).click();
    await teacher.getByLabel("Name of the class").fill("Biology <9>");
    // The class's seed is secret. A strand this long is all but never its own reverse.
    await teacher.getByRole("button", { name: "Classic four" }).click();
    await teacher.getByLabel("Bases in each strand").fill("24");
    await check("class-new");
    await press(teacher, "Start the class");
    await alerted(teacher, "npm run class");

    await server.stop();
    await server.start("--public-url", publicUrl);
    const code = await teacher.locator(".join-code").textContent();
    const link = `${publicUrl}/join/${code}`;
    await teacher.getByText(link).waitFor();

    // Joining: by link, by a code mistyped at first, and from a terminal.
    const first = await visit(link, PHONE);
    await first.page.getByText("You have joined a class").waitFor();
    await first.check("class-student");
    await typeAnswers(first.page, "Sam");
    const strand = await answerComplement(first.page, complement);

    const second = await visit(`${publicUrl}/join/${code.slice(1)}`, PHONE);
    await alerted(second.page, "No class or invitation has that code");
    await second.check("class-wrong-code");
    await second.page.getByLabel("Or try another code").fill(code.toLowerCase());
    await press(second.page, "Join");
    await typeAnswers(second.page, "Sam");
    expect(await answerComplement(second.page, reverse)).toBe(strand);

    const input = `=1+1\n1\n${reverse(strand).value}\nquit\n`;
    expect((await runNode(PARLOR, ["join", `${server.url}/join/${code}`], { input })).code).toBe(0);
    await teacher.getByText("3 students have joined").waitFor();
    expect(await teacher.locator("main").textContent()).not.toContain("Sam");
    await check("class-projector");

    // The results.
    await teacher.getByRole("link", { name: "Results" }).click();
    await teacher.getByLabel("Joined").check();
    await expect
      .poll(() => roster(teacher))
      .toEqual([
        [expect.stringMatching(/^Sam/), "2", "1", "1 of 1"],
        ["Sam (2)", "-1", "1", "0 of 1"],
        ["=1+1", "-1", "1", "0 of 1"],
      ]);
    expect(await teacher.locator(".overview").textContent()).toContain(
      "2 students reversed instead of complementing",
    );
    await check("class-results");
    expect(await downloadedText(teacher, "Scores as CSV")).toMatch(/^\uFEFF.*'=1\+1/s);

    // A student loses the network, then opens the link again.
    await first.page.context().setOffline(true);
    await alerted(first.page, "Reconnecting");
    await first.page.context().setOffline(false);
    await first.page.getByText("Reconnecting").waitFor({ state: "detached" });
    const heard = await eventTexts(first.page);
    await first.page.goto(link);
    await expect.poll(() => eventTexts(first.page)).toEqual(heard);

    // The teacher's own phone.
    await teacher.getByText("Open on another device").click();
    const pocket = await visit(await teacher.getByLabel("Private link").inputValue(), PHONE);
    await expect.poll(() => roster(pocket.page)).toHaveLength(3);
    await expect.poll(() => pocket.page.url()).not.toContain("#");
    await pocket.check("class-results");

    // Closing and reopening.
    await press(teacher, "Close the class");
    await pocket.page.getByText("Nobody can join or answer").waitFor();
    await alerted(first.page, "This class is closed");
    await first.page.setViewportSize({ width: 360, height: 560 });
    await first.page.getByRole("button", { name: "Reverse" }).click();
    await first.page.locator("#refusal").getByText("closed").waitFor();
    await expect.poll(() => first.page.getByRole("alert").evaluate(isInView)).toBe(true);
    await pocket.page.getByRole("link", { name: "Projector" }).click();
    await alerted(pocket.page, "The class is closed");
    expect(await pocket.page.locator(".qr-code").count()).toBe(0);
    await pocket.check("class-closed");
    await pocket.page.goBack();
    const late = await visit(link, PHONE);
    await alerted(late.page, /closed/);
    await press(teacher, "Reopen the class");
    await teacher.getByText("Open.", { exact: true }).waitFor();
    await first.page.getByText("The class is open again").waitFor();
    expect(await first.page.getByText("closed").count()).toBe(0);
    await play(first.page, "Reverse");
    await press(late.page, "Join");
    await typeAnswers(late.page, "Zoe");

    // Renaming and removing.
    await press(teacher, "Edit Sam (2)");
    await teacher.getByRole("textbox", { name: "Name", exact: true }).fill("Samira");
    await check("class-edit");
    await press(teacher, "Rename");
    await second.page.getByText("changed your name to Samira").waitFor();
    await press(teacher, "Edit Samira");
    await press(teacher, "Remove");
    await alerted(second.page, /removed/);
    await second.check("class-removed");
    await expect
      .poll(async () => (await roster(pocket.page)).map(([name]) => name))
      .toEqual(["=1+1", "Sam", "Zoe"]);

    // The browser remembers the class, until it is deleted.
    await teacher.goto(`${server.url}/classes`);
    await teacher.getByRole("link", { name: "Biology <9>" }).click();
    await teacher.getByText("Delete the class", { exact: true }).click();
    await press(teacher, "Delete everything");
    await teacher.getByRole("heading", { name: "Run a class" }).waitFor();
    await alerted(first.page, "no longer has this game");
    await alerted(pocket.page, "no longer opens the class");
    expect(await teacher.getByRole("link", { name: "Biology <9>" }).count()).toBe(0);
  });

  it("seats a student once though the reply is lost, and then the next at the same computer", async () => {
    const { url } = await restartableServer();
    const client = createClient(url);
    const created = (await client.createClass({ length: 6 })).value;
    const names = async () =>
      (await client.classroom(created).results()).value.students.map(({ name }) => name);

    const { page, check } = await visit(url, { expectedErrors });
    const joining = new Promise((resolve) => page.route("**/api/v1/join", resolve));
    await page.goto(created.url);
    const route = await joining;
    await page.getByRole("heading", { name: "Connecting…" }).waitFor();
    await check("connecting");
    await page.route("**/api/v1/join", (retry) => retry.fetch().then(() => retry.abort()));
    await route.fetch().then(() => route.abort());
    await alerted(page, "none answers");
    await page.unrouteAll();
    await page.reload();
    await typeAnswers(page, "Ada");
    await page.getByRole("button", { name: "Reverse" }).waitFor();

    // Ada's first tab sleeps through her leaving, and Grace's arrival, in a second.
    await setHidden(page, true);
    const second = await page.context().newPage();
    await second.goto(created.url);
    await typeAnswers(second, "quit");
    second.once("dialog", (dialog) => dialog.accept());
    await press(second, "Join as a new player");
    await second.getByText("You have joined").waitFor();
    await typeAnswers(second, "Grace");
    await expect.poll(names).toEqual(["Ada", "Grace"]);

    await setHidden(page, false);
    await page.getByRole("log").getByText("Hello, Grace").waitFor();
    await second.reload();
    await second.getByRole("log").getByText("Hello, Grace").waitFor();
    expect(await names()).toEqual(["Ada", "Grace"]);
  });

  it("lets a student quit a closed class, and takes back what it said once they are removed", async () => {
    const { url } = await restartableServer();
    const client = createClient(url);
    const created = (await client.createClass({ length: 6 })).value;
    const teacher = client.classroom(created);
    const { page } = await visit(created.url, PHONE);
    const promised = page.getByText("Your teacher has your results");
    await typeAnswers(page, "Ada");
    await page.getByRole("button", { name: "Reverse" }).waitFor();

    await teacher.setOpen(false);
    await alerted(page, "This class is closed");
    await end(page, "Quit");
    await promised.waitFor();
    await teacher.removeStudent((await teacher.results()).value.students[0].id);
    await alerted(page, "removed you");

    await teacher.setOpen(true);
    await press(page, "Join as a new player");
    await typeAnswers(page, "Grace");
    await page.getByRole("button", { name: "Reverse" }).waitFor();
    await end(page, "Quit");
    await promised.waitFor();
    await teacher.delete();
    await alerted(page, "deleted");
    expect(await page.getByText(/has your results|Join as/).count()).toBe(0);
  });

  it("shows a teacher that a request is under way, and then the truth, when the server hangs", async () => {
    const server = await restartableServer();
    const { code, token } = (await createClient(server.url).createClass({ length: 6 })).value;
    const { page } = await visit(`${server.url}/classes/${code}/results#token=${token}`, {
      expectedErrors,
      // The test ends a request's twenty seconds of patience when it chooses.
      before: () => {
        AbortSignal.timeout = () => {
          globalThis.patience = new AbortController();
          return patience.signal;
        };
      },
    });
    await page.getByText("Open.", { exact: true }).waitFor();

    const goOn = server.hang();
    await Promise.all([page.waitForRequest(/classes/), press(page, "Close the class")]);
    await page.getByRole("button", { name: "Closing…" }).waitFor();
    await page.evaluate("patience.abort()");
    await alerted(page, "may still take effect");

    goOn();
    await page.getByText("may still take effect").waitFor({ state: "detached" });
    const { open } = (await createClient(server.url).classroom({ code, token }).results()).value;
    await page.getByText(open ? "Open." : "Closed.", { exact: true }).waitFor();
  });
});
