import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { PARLOR, runNode, scratchFolder } from "@parlor/harness/commands";
import { describeWith } from "@parlor/harness/needs";
import { startServer } from "@parlor/harness/server";
import { openTerminal, tmux } from "@parlor/harness/terminal";
import { expect, it, onTestFinished } from "vitest";

function newHome() {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  return path;
}

async function newServer() {
  const server = await startServer();
  onTestFinished(() => void server.stop());
  return server.url;
}

describeWith([tmux], "two terminals", () => {
  it("play a match, through one being killed, and neither sees a move early", async () => {
    const url = await newServer();
    const guestHome = newHome();
    const [host, guest] = await Promise.all([
      openTerminal(PARLOR, newHome()),
      openTerminal(PARLOR, guestHome),
    ]);

    host.type(`parlor rps --opponent remote --server ${url}`);
    const [link] = /http\S+\/join\/\w+/.exec(await host.shows("What is your name?"));
    host.type("Ada", "RoCk");

    guest.type(`parlor join ${link}`);
    await guest.shows("What is your name?");
    guest.type("Bo");
    await guest.shows("Your opponent has chosen.");
    guest.killCommand();
    await guest.shows("Killed");

    const [seat] = readdirSync(join(guestHome, "saves")).filter((name) => name.endsWith(".json"));
    expect(statSync(join(guestHome, "saves", seat)).mode & 0o777).toBe(0o600);
    guest.type("parlor resume");
    expect(await guest.shows(/Killed.*\(hidden\) >$/s)).not.toMatch(/played|RoCk/);
    guest.type("s");

    for (const terminal of [host, guest]) await terminal.shows("Ada wins. Rock breaks scissors.");
    host.type("n");
    await guest.shows(/Ada has left.*^\$$/ms);
    expect(host.screen()).not.toContain("RoCk");
  });

  it("let a player whose friend never comes quit", async () => {
    const host = await openTerminal(PARLOR, newHome());
    host.type(`parlor rps --opponent remote --server ${await newServer()}`);
    await host.shows("What is your name?");
    host.type("Ada");
    await host.shows("Waiting for the other player");
    host.type("quit");
    await host.shows(/Thanks for playing.*^\$$/ms);
  });
});

it("prints the same dialogue on a server as without one", async () => {
  const args = ["quiz", "--seed", "demo"];
  const options = { input: "Ada\n4\n1\nx\nAAAA\nquit\n" };
  const local = await runNode(PARLOR, args, options);
  expect(local.stdout).toContain("Thank you for playing");
  expect(await runNode(PARLOR, [...args, "--server", await newServer()], options)).toEqual(local);
});
