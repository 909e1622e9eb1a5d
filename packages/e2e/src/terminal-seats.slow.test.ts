import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "@parlor/client";
import { PARLOR, ROOT, runNode, scratchFolder } from "@parlor/harness/commands";
import { describeWith, findOnPath } from "@parlor/harness/needs";
import { openTerminal, tmux } from "@parlor/harness/terminal";
import { expect, it, onTestFinished } from "vitest";
import { restartableServer } from "./restartable-server.ts";

const openssl = { name: "OpenSSL", path: findOnPath("openssl"), install: "apt-get install openssl" };

function newFolder() {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  return path;
}

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

describeWith([tmux], "a seat in a terminal", () => {
  it("hears of its class unprompted, and takes one answer while the server hangs", async () => {
    const server = await restartableServer();
    const client = createClient(server.url);
    const created = (await client.createClass({ length: 6 })).value;
    const teacher = client.classroom(created);
    const student = await openTerminal(PARLOR, newFolder());
    student.type(`parlor join ${created.url}`);
    await student.shows("name");
    student.type("Sam");
    await student.shows("Choose a question");

    await teacher.setOpen(false);
    await student.shows("This class is closed");
    await teacher.setOpen(true);
    await student.shows("open again");
    await teacher.renameStudent((await teacher.results()).value.students[0].id, "Kim");
    await student.shows("changed your name to Kim");

    const goOn = server.hang();
    student.type("1");
    await student.shows(/> 1$/);
    student.type("AAAAAA");
    await sleep(1_200);
    goOn();
    await student.shows("was not sent");
    expect((await teacher.results()).value.students[0].attempts).toBe(0);

    await teacher.delete();
    await student.shows(/class has been deleted.*^\$$/ms);
  });

  it("is returned to by its own invitation, which is offered only until it is used", async () => {
    const { url } = await restartableServer();
    const host = await openTerminal(PARLOR, newFolder());
    host.type(`parlor rps --opponent remote --server ${url}`);
    const [link, code] = /http\S+\/join\/(\w+)/.exec(await host.shows("What is your name?"));

    async function leaveAndRun(command) {
      host.press("C-c");
      await host.shows(/Stopped.*^\$$/ms);
      host.type(`printf '\\033[H\\033[2J\\033[3J'; ${command}`);
      await expect.poll(host.screen).not.toContain("Stopped");
      return host.shows("What is your name?");
    }

    expect(await leaveAndRun(`parlor join ${link}`)).toMatch(/your own invitation.*Invite players/s);
    expect((await createClient(url).join({ code })).value.update.seat).toBe(1);
    expect(await leaveAndRun("parlor resume")).not.toContain("Invite");
  });
});

it("joins behind either kind of redirect", async () => {
  const { url } = await restartableServer();
  for (const status of [301, 308]) {
    const front = await listening(
      createServer((request, response) => response.writeHead(status, { location: url + request.url }).end()),
    );
    const created = await createClient(url).createSession({
      program: "rps",
      options: { opponent: "remote" },
    });
    const link = `${front}/join/${created.value.invite.code}`;
    const joined = await runNode(PARLOR, ["join", link], { input: "Grace\nquit\n" });
    expect(joined).toMatchObject({ code: 0, stdout: expect.stringContaining("Welcome, Grace") });
  }
});

it("keeps a seat while the server lacks its program", async () => {
  const nim = ["--program", join(ROOT, "examples/nim.mjs")];
  const server = await restartableServer(...nim);
  const { invite } = (await createClient(server.url).createSession({ program: "nim" })).value;
  const seat = join(newFolder(), "nim.seat.json");
  await server.stop();
  await server.start();

  expect((await runNode(PARLOR, ["join", invite.url, "--save", seat])).stderr).toContain("--program");
  expect(existsSync(seat)).toBe(true);
  await server.stop();
  await server.start(...nim);
  expect((await runNode(PARLOR, ["resume", seat], { input: "quit\n" })).code).toBe(0);
});

describeWith([openssl], "a server with an untrusted certificate", () => {
  it("is named as such", async () => {
    const file = join(newFolder(), "own.pem");
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost";
    execFileSync("openssl", [...request.split(" "), "-keyout", `${file}.key`, "-out", file], {
      stdio: "ignore",
    });
    const host = await listening(
      createSecureServer({ key: readFileSync(`${file}.key`), cert: readFileSync(file) }),
    );

    const { code, stderr } = await runNode(PARLOR, ["join", `https://${host}/join/K7MQ2XPD`]);
    expect(code).toBe(1);
    expect(stderr).toMatch(/certificate that is not trusted.*NODE_EXTRA_CA_CERTS/s);
  });
});
