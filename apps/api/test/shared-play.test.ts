import { expect, it } from "vitest";
import { secondServer, serveSuite, verdict } from "./support/api.ts";
import { onBothDatabases } from "./support/databases.ts";

const OWN_TOKEN = "a-token-of-my-own-choosing";

onBothDatabases("shared play", (newDatabase) => {
  const api = serveSuite(newDatabase);
  const other = secondServer(api);
  const invite = () => api.create("rps", { opponent: "remote" });
  const tryJoin = (server, code, token) => server.call("POST", "/join", { body: { code, token } });

  it("lets an invitation be used once, and again only by the same token", async () => {
    const { id, invite: invitation } = await invite();
    expect(invitation).toMatchObject({ url: `${api.url}/join/${invitation.code}`, reachable: false });

    const joined = await api.join(invitation.code.toLowerCase().replace(/.{4}/g, "$& "), OWN_TOKEN);
    expect(joined).toMatchObject({ id, token: OWN_TOKEN, update: { seat: 1 } });
    expect(await other.join(invitation.code, OWN_TOKEN)).toEqual(joined);
    expect(verdict(await tryJoin(api, invitation.code))).toBe("409 invitation_used");
    expect(verdict(await tryJoin(api, "BCDFGHJK"))).toBe("404 unknown_code");
  });

  it("seats exactly one of those who use an invitation at once", async () => {
    const { code } = (await invite()).invite;
    const replies = await Promise.all(
      [api, other, api, other, api, other].map((server) => tryJoin(server, code)),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409, 409, 409]);
  });

  it("keeps the seat free when a chat app previews the link, or its sender opens it", async () => {
    const first = await invite();
    for (const method of ["GET", "HEAD"]) await (await fetch(first.invite.url, { method })).text();
    expect((await api.join(first.invite.code, first.token)).update.seat).toBe(0);
    expect((await api.join(first.invite.code)).update.seat).toBe(1);
  });

  it("lets a player quit when the friend never arrives", async () => {
    const first = await invite();
    await api.play(first, "Left");
    expect(verdict(await api.send(first, "rock"))).toBe("409 waiting");
    expect((await api.play(first, "quit")).outcome.result).toBe("ended");
  });

  it("sends the other seat the same bytes whatever the secret move is", async () => {
    async function overheard(move) {
      const [first, second] = await api.match();
      const stream = await api.stream(second);
      await expect.poll(stream.ids).toEqual([2]);
      await api.play(first, move);
      await expect.poll(stream.ids).toEqual([2, 3]);

      const replies = [
        await api.read(second),
        await api.send(second, "lizard"),
        await api.send(second, "quit"),
      ];
      await stream.ended;
      replies.push(await api.read(second), await api.read(second, "/save"));
      expect(verdict(replies.at(-1))).toBe("403 save_unavailable");
      return [stream.text(), ...replies.map(({ text }) => text)];
    }
    expect(await overheard("r")).toEqual(await overheard("scissors"));
  });

  it("counts both moves when they reach two servers at the same instant", async () => {
    const [first, second] = await api.match({ bestOf: 99 });
    for (let round = 0; round < 20; round++) {
      await Promise.all([api.play(first, "rock"), other.play(second, "scissors")]);
    }
    expect((await api.read(second)).body).toMatchObject({ turn: 42, view: { score: [20, 0] } });
  });

  it("counts a move once when it is sent twice, or its retry comes a round late", async () => {
    const [first, second] = await api.match({ bestOf: 3 });
    const twins = await Promise.all([api.send(first, "rock", 1), other.send(first, "rock", 1)]);
    expect(twins.map(({ body }) => body.turn)).toEqual([3, 3]);

    await api.play(second, "paper");
    expect((await other.send(first, "rock", 1)).body.events).toEqual(twins[0].body.events);
    expect((await api.read(first)).body).toMatchObject({ turn: 4, view: { ready: [false, false] } });

    await api.play(first, "paper");
    expect(verdict(await api.send(first, "rock", 1))).toBe("409 stale_prompt");
  });

  it("resumes a stream with no gap or repeat, while the old one is still open", async () => {
    const [first, second] = await api.match({ bestOf: 99 });
    const old = await api.stream(first);
    const playing = (async () => {
      for (let round = 0; round < 15; round++)
        await Promise.all([api.play(first, "r"), api.play(second, "p")]);
    })();
    const resumed = await api.stream(first, 1);
    await playing;
    await api.play(second, "quit");

    expect([await old.ended, await resumed.ended]).toEqual([true, true]);
    const { events, turn } = (await api.read(first)).body;
    expect(old.events()).toEqual(events);
    expect(resumed.events()).toEqual(events.filter((event) => event.turn > 1));
    expect(resumed.ids()).toEqual(resumed.messages().map((update) => update.turn));
    expect(resumed.ids().at(-1)).toBe(turn);
  });

  it("lets a token's newest stream replace the oldest of its ten", async () => {
    const [first, second] = await api.match();
    const streams = [await api.stream(second)];
    for (let count = 0; count < 11; count++) streams.push(await api.stream(first));
    const headers = { authorization: `Bearer ${first.token}` };
    await fetch(`${api.url}/api/v1/sessions/${first.id}/stream`, { method: "HEAD", headers });

    const [oldest] = streams.splice(1, 1);
    await oldest.ended;
    await api.play(first, "rock");
    await expect.poll(() => streams.map((stream) => stream.ids().at(-1))).toEqual(Array(11).fill(3));
    expect(oldest.ids()).not.toContain(3);
  });

  it("tells a reader that has seen the end not to reconnect", async () => {
    const [first] = await api.match();
    const { turn } = await api.play(first, "quit");
    const behind = await api.stream(first, turn - 1);
    await behind.ended;
    expect(behind.ids()).toEqual([turn]);

    const request = { token: first.token, headers: { "last-event-id": String(turn) } };
    expect((await api.call("GET", `/sessions/${first.id}/stream`, request)).status).toBe(204);
  });
});
