import { cpSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@parlor/client";
import { chromium } from "@parlor/harness/chromium";
import { ROOT } from "@parlor/harness/commands";
import { describeWith } from "@parlor/harness/needs";
import { typeAnswers, withChromium } from "@parlor/harness/visits";
import { expect, it } from "vitest";
import { linkedProject } from "./docs.ts";
import { restartableServer } from "./restartable-server.ts";

describeWith([chromium], "a program from outside, in a browser", () => {
  const visit = withChromium();

  async function serve(name) {
    const file = join(linkedProject(), "game.mjs");
    cpSync(join(ROOT, `examples/${name}.mjs`), file);
    return (await restartableServer("--program", file)).url;
  }

  it("is played on its grid by tap and by keyboard, and then again at the same table", async () => {
    const url = await serve("tictactoe");
    const host = await visit(`${url}/play/tictactoe`, { size: "phone" });
    const link = await host.page.getByLabel("Invitation link").inputValue();
    const guest = await visit(link);
    const free = ({ page }, cell) =>
      page.getByRole("button", { name: `Cell ${cell}, free`, disabled: false });

    await free(host, 1).tap();
    await free(guest, 5).waitFor();
    for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await guest.page.keyboard.press(key);
    await free(host, 2).tap();
    await free(guest, 9).waitFor();
    expect(await guest.page.locator(".choices").count()).toBe(0);
    await guest.check("scene");
    for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await guest.page.keyboard.press(key);
    await free(host, 3).tap();
    await host.page.getByText("Game over: you win.").waitFor();
    await guest.page.getByText("Game over: Player 1 wins.").waitFor();

    await host.page.getByRole("link", { name: "All games" }).click();
    await guest.page.getByRole("button", { name: "Rematch" }).click();
    await guest.page.getByText("Waiting for Player 1 to take the rematch").waitFor();
    await host.page.getByRole("link", { name: "A rematch is waiting" }).click();
    await host.page.getByText("A rematch has begun").waitFor();
    await host.check("scene-ending");
    await host.page.getByRole("button", { name: "Rematch" }).click();
    await guest.page.getByText("to take the rematch").waitFor({ state: "detached" });
    await free(host, 7).tap();
    await guest.page.getByRole("button", { name: "Cell 7, X" }).waitFor();
    await guest.page.goto(link);
    await guest.page.getByRole("button", { name: "Cell 7, X" }).waitFor();
  });

  it("says how many are awaited, and keeps a secret answer off the page", async () => {
    const url = await serve("lowest");
    const { page, check } = await visit(`${url}/play/lowest`, { size: "phone" });
    await page.getByLabel("How many play").fill("4");
    await check("options");
    await page.getByRole("button", { name: "Start" }).click();
    await page.getByText("Invite 3 more players").waitFor();
    await createClient(url).join({ code: await page.locator(".join-code").textContent() });
    await page.getByText("Invite 2 more players").waitFor();
    await typeAnswers(page, "98765");
    await page.getByText("Waiting for the other players…").waitFor();
    expect(await page.locator("main").textContent()).not.toContain("98765");
    await check("scene-lowest");
  });

  it("shows the player's own answers, after a reload too, and the ending", async () => {
    const { page } = await visit(`${await serve("guess")}/play/guess?most=2&seed=a`);
    await typeAnswers(page, "help", "2");
    const answers = () => page.locator(".own-answer").allTextContents();
    await expect.poll(answers).toEqual(["help", "2"]);
    if (await page.locator("#answer").count()) await typeAnswers(page, "1");
    await page.getByText(/Game over: won. Tries: [12]/).waitFor();
    await page.reload();
    await expect.poll(async () => (await answers()).slice(0, 2)).toEqual(["help", "2"]);
  });
});
