import { setTimeout } from "node:timers/promises";
import { createClient } from "@parlor/client";
import { chromium, PLAIN_HOST } from "@parlor/harness/chromium";
import { PARLOR, runNode } from "@parlor/harness/commands";
import { describeWith } from "@parlor/harness/needs";
import { end, eventTexts, play, setHidden, typeAnswers, withChromium } from "@parlor/harness/visits";
import { expect, it } from "vitest";
import { restartableServer } from "./restartable-server.ts";

const expectedErrors = /Failed to load resource/;
const caption = (page) => page.locator(".arena-caption").textContent();

describeWith([chromium], "a match through the server, in the browser", () => {
  const visit = withChromium();

  async function invite(options) {
    const server = await restartableServer();
    const host = await visit(`${server.url}/play/rps`, options);
    await host.page.getByRole("link", { name: "Invite a friend" }).click();
    const link = await host.page.getByLabel("Invitation link").inputValue();
    await typeAnswers(host.page, "Ada");
    await host.page.getByText("Waiting for the other player").waitFor();
    return { server, host, link };
  }

  it("is played by two browsers through a reload and a restart of the server", async () => {
    const { server, host, link } = await invite({ expectedErrors });
    await host.check("invitation");
    // As a chat app does for its preview.
    await fetch(link);

    const guest = await visit(server.url, { size: "phone", host: PLAIN_HOST, expectedErrors });
    await guest.page
      .getByLabel("Have a code")
      .fill(` ${link.split("/").at(-1).toLowerCase().replace(/.{4}/g, "$& ")}`);
    await guest.page.getByRole("button", { name: "Join" }).click();
    await typeAnswers(guest.page, "Grace");
    await host.page.getByLabel("Invitation link").waitFor({ state: "detached" });

    await play(host.page, "Rock");
    await guest.page.getByRole("log").getByText("Your opponent has chosen").waitFor();
    expect((await eventTexts(guest.page)).join()).not.toContain("played");
    await Promise.all([host.page.reload(), guest.page.reload()]);
    await play(guest.page, "Paper");
    for (const { page } of [host, guest])
      await expect.poll(() => caption(page)).toBe("Grace wins Paper covers rock");

    await server.stop();
    await guest.page.getByRole("alert").getByText("Reconnecting").waitFor();
    await guest.check("reconnecting");
    await guest.page.getByRole("button", { name: "Yes" }).click();
    await server.start();
    await host.page.getByRole("log").getByText("Your opponent is ready").waitFor();
    await guest.page.getByText("Reconnecting").waitFor({ state: "detached" });

    await host.page.getByRole("link", { name: "Parlor" }).click();
    await host.page.getByRole("link", { name: "Continue Paper" }).click();
    await end(host.page, "No");
    await expect.poll(() => caption(guest.page)).toContain("Ada has left");

    const latecomer = await visit(link, { expectedErrors });
    expect(await latecomer.page.getByRole("alert").textContent()).toContain("has been used");
  });

  it("is one match, whose host cannot use it up, with one move for two presses in an outage", async () => {
    const server = await restartableServer();
    const { page } = await visit(`${server.url}/play/rps`, { expectedErrors });
    await page.getByRole("link", { name: "Best of 3" }).click();
    await page.getByRole("log").getByText("Best of 3").waitFor();
    await page.getByRole("link", { name: "Invite a friend" }).click();
    const link = await page.getByLabel("Invitation link").inputValue();
    expect(await page.getByRole("link", { name: "Best of" }).count()).toBe(0);

    await page.goto(link);
    await page.getByText("You are inviting a friend to a match, best of 3").waitFor();
    const client = createClient(server.url);
    const friend = client.seat((await client.join({ code: link.split("/").at(-1) })).value);
    await page.getByLabel("Invitation link").waitFor({ state: "detached" });
    await typeAnswers(page, "Sam");
    await page.getByText("Waiting for the other player").waitFor();
    for (const text of ["Sam", "s"]) await friend.send(text);
    await page.getByRole("button", { name: "Rock" }).waitFor();

    await server.stop();
    await page.getByRole("group", { name: "Choices" }).focus();
    await page.keyboard.type("rr");
    await page.getByText("Sending…").waitFor();
    await typeAnswers(page, "p");
    await setTimeout(1_000);
    await server.start();
    await page.getByRole("alert").getByText("already moved on").waitFor();
    expect(await caption(page)).toBe("Sam wins Rock breaks scissors");
    expect((await friend.send("help")).value.view).toMatchObject({
      names: ["Sam", "Sam (2)"],
      ready: [false, false],
    });
  });

  it("stops saying that the server is away once it is back", async () => {
    const { server, host, link } = await invite({ expectedErrors });
    await runNode(PARLOR, ["join", link], { input: "Grace\n" });
    await host.page.getByRole("button", { name: "Rock" }).waitFor();
    const guest = await visit(`${server.url}/join`, { expectedErrors });
    await guest.page.getByLabel("Have a code").fill(link);
    await server.stop();

    await guest.page.getByRole("button", { name: "Join" }).click();
    await guest.page.getByText("none answers").waitFor();
    await typeAnswers(host.page, "r");
    await host.page.getByText("Sending…").waitFor();
    // Past the time for which an answer is tried again.
    await host.page.clock.setSystemTime(Date.now() + 60_000);
    await host.page.getByText("did not confirm").waitFor();

    await server.start();
    await guest.page.getByText("has been used").waitFor();
    await expect.poll(() => host.page.getByRole("alert").count()).toBe(0);
  });

  it("brings back an unconfirmed answer after a reload, and says whose yes is awaited", async () => {
    const server = await restartableServer();
    const { page } = await visit(`${server.url}/play/rps?opponent=remote`, { expectedErrors });
    const link = await page.getByLabel("Invitation link").inputValue();
    const client = createClient(server.url);
    const friend = client.seat((await client.join({ code: link.split("/").at(-1) })).value);
    await typeAnswers(page, "Ann");
    await page.getByText("Waiting for the other player").waitFor();
    for (const text of ["Ben", "s"]) await friend.send(text);
    await page.getByRole("button", { name: "Rock" }).click();
    await page.getByRole("button", { name: "Yes" }).waitFor();

    await page.route("**/inputs", () => {});
    await typeAnswers(page, "yes");
    await page.getByText("Sending…").waitFor();
    await page.reload();
    await page.unroute("**/inputs");
    await expect.poll(() => page.locator("#answer").inputValue()).toBe("yes");
    await page.locator("#answer").press("Enter");
    await expect.poll(() => caption(page)).toBe("Play again? Waiting for Ben to say yes too");
  });

  it("is played against a friend in a terminal", async () => {
    const { host, link } = await invite({ size: "phone" });
    await host.check("invitation");

    const friend = runNode(PARLOR, ["join", link], { input: "Grace\ns\nn\n" });
    await host.page.getByRole("log").getByText("Your opponent has chosen").waitFor();
    await play(host.page, "Rock");

    expect((await friend).stdout).toContain("Ada wins. Rock breaks scissors.");
    await expect.poll(() => caption(host.page)).toContain("Grace has left");
  });

  it("can be left, after a second thought, when the friend never comes", async () => {
    const { host, link } = await invite();
    const { page } = host;
    page.once("dialog", (dialog) => dialog.dismiss());
    await page.getByRole("button", { name: "Quit" }).click();

    await end(page, "Quit");
    expect(await caption(page)).toContain("Game over");

    await page.getByRole("link", { name: "Send a new invitation" }).click();
    await expect.poll(() => page.getByLabel("Invitation link").inputValue()).not.toBe(link);
  });

  it("holds no stream while its tab is hidden, and catches up when shown", async () => {
    const { host, link } = await invite();
    const closed = host.page.waitForEvent("requestfailed", (request) => request.url().includes("/stream"));
    await setHidden(host.page, true);
    await closed;
    await runNode(PARLOR, ["join", link], { input: "Grace\n" });
    expect(await eventTexts(host.page)).not.toContain("Grace has joined.");

    await setHidden(host.page, false);
    await expect.poll(() => eventTexts(host.page)).toContain("Grace has joined.");
  });
});
