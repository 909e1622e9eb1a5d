import { createClient } from "@parlor/client";
import { describe, expect, it, onTestFinished } from "vitest";
import { serveSuite, verdict } from "./support/api.ts";
import { newSqlite } from "./support/databases.ts";

describe("a seat's standing", () => {
  const api = serveSuite(newSqlite);

  function follow(key) {
    const seat = createClient(api.url).seat(key);
    const heard = { seat, standings: [] };
    seat.onStatus((status) => Object.assign(heard, { status }));
    seat.onStanding((standing) => heard.standings.push(standing));
    onTestFinished(seat.subscribe((update) => Object.assign(heard, { update })));
    return heard;
  }

  it("tells a host when the invitation is taken, before the guest says anything", async () => {
    const created = await api.create("rps", { opponent: "remote" });
    const { standings } = follow(created);
    await expect.poll(() => standings).toEqual([{ awaitingGuest: true, class: null }]);

    expect((await api.join(created.invite.code, created.token)).update.seat).toBe(0);
    await api.join(created.invite.code);
    await expect.poll(() => standings.map(({ awaitingGuest }) => awaitingGuest)).toEqual([true, false]);
  });

  it("tells a student of closing, reopening and renaming, and sends others only updates", async () => {
    const created = await api.createClass(4, "Period 2");
    const key = await api.join(created.code);
    const [{ standings }, plain] = [follow(key), await api.stream(key)];
    const shows = (fields) => expect.poll(() => standings.at(-1)?.class).toMatchObject(fields);
    const rename = (name) => api.host(created, "PATCH", `/students/${key.id}`, { name });

    await shows({ title: "Period 2", open: true, renamed: null });
    for (const open of [false, true]) {
      await api.host(created, "PATCH", "", { open });
      await shows({ open });
    }
    expect(verdict(await rename("  "))).toBe("400 invalid_request");
    await rename("Kim");
    await shows({ renamed: "Kim" });
    expect(standings).toHaveLength(4);

    await api.play(key, "Sam");
    await api.host(created, "PATCH", "", { open: false });
    await api.play(key, "quit");
    expect(await plain.ended).toBe(true);
    expect(plain.messages().map(({ turn }) => turn)).toEqual(plain.ids());
  });

  it.each([
    ["student_removed", (id) => `/students/${id}`, /removed you/],
    ["unknown_session", () => "", /class has been deleted/],
  ])("tells a student who has finished of %s", async (code, path, message) => {
    const created = await api.createClass();
    const key = await api.join(created.code);
    await api.play(key, "Sam", "quit");
    const heard = follow(key);
    await expect.poll(() => heard.update?.outcome).toBeTruthy();

    await api.host(created, "DELETE", path(key.id));
    await expect.poll(() => heard.status.error).toEqual({ code, message: expect.stringMatching(message) });
  });
});
