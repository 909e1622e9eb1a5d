import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@parlor/client";
import { describeWith } from "@parlor/harness/needs";
import { firefox, openFirefox, openWebKit, type Tab, webkit } from "@parlor/harness/other-browsers";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { restartableServer } from "./restartable-server.ts";

/** Each program's address, what is typed or clicked in it, and what its transcript then says. */
const PLAYS = [
  ["quiz?seed=smoke", ["Ada", "4", ".choices button", "AAAA"], "Score: -1"],
  ["castle?seed=smoke", [".choices button", "quit"], "after 1 move"],
  ["rps?seed=smoke", ["p", ".hands button:nth-child(2)"], "Paper covers rock"],
  ["complement", ["ACTG"], "CAGT"],
  ["stats", ["4", "6", "-1"], /mean\W+5/i],
  ["crud", ["10", "10"], "40 pounds"],
];

/** Runs in the page: the grey level that most of a picture has, from 0 to 255. */
async function usualGrey(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const bitmap = await createImageBitmap(new Blob([bytes]));
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  context.drawImage(bitmap, 0, 0);
  const greens = context.getImageData(0, 0, bitmap.width, bitmap.height).data.filter((_, at) => at % 4 === 1);
  return greens.sort()[greens.length >> 1];
}

for (const [need, open] of [
  [firefox, openFirefox],
  [webkit, openWebKit],
]) {
  describeWith([need], `the app in ${need.name}`, () => {
    let tab: Tab;
    beforeAll(async () => {
      tab = await open();
    }, 120_000);
    afterAll(() => tab?.close());

    const count = (selector) => tab.evaluate(`document.querySelectorAll(${JSON.stringify(selector)}).length`);
    const appears = (selector) =>
      expect.poll(() => count(selector), { message: selector }).toBeGreaterThan(0);
    const transcript = () => tab.evaluate(`document.querySelector("[role=log]")?.textContent ?? ""`);

    async function answer(input) {
      await appears("#answer");
      const before = await transcript();
      await (input.startsWith(".") ? tab.click(input) : tab.enter("#answer", input));
      await expect.poll(transcript, { message: input }).not.toBe(before);
    }

    it("plays each program, and finds each game again after a reload", async () => {
      const { url } = await restartableServer();
      for (const [path, inputs, said] of PLAYS) {
        await tab.goto(`${url}/play/${path}`);
        for (const input of inputs) await answer(input);
        const heard = await transcript();
        expect(heard).toMatch(said);

        await tab.reload();
        await expect.poll(transcript).toBe(heard);
      }
    });

    it("joins a class by its code, and hears it close", async () => {
      const { url } = await restartableServer();
      const client = createClient(url);
      const created = (await client.createClass({ length: 6 })).value;
      await tab.goto(url);
      await appears("#join-code");
      await tab.enter("#join-code", created.code.toLowerCase());
      await answer("Ada");

      expect((await client.classroom(created).setOpen(false)).value.students).toMatchObject([
        { name: "Ada" },
      ]);
      await expect.poll(() => tab.evaluate("document.body.textContent")).toContain("This class is closed");
    });

    it("paints a calculator's menu dark, under its cream text", async () => {
      const { url } = await restartableServer();
      await tab.goto(`${url}/play/complement`);
      await appears(".modes .segment");
      await tab.click(".modes .segment:last-child");
      await appears(".board select");
      const picture = await tab.picture(".board select");

      const folder = process.env.PARLOR_SCREENSHOTS;
      if (folder) writeFileSync(join(folder, `menu-${need.name}.png`), picture, "base64");
      expect(await tab.evaluate(`(${usualGrey})(${JSON.stringify(picture)})`)).toBeLessThan(100);
    });
  });
}

describeWith([firefox], "Firefox with cookies blocked", () => {
  it("plays a game and a class, unsaved", async () => {
    const { url } = await restartableServer();
    const { value: created } = await createClient(url).createClass({ length: 4 });
    const tab = await openFirefox({ "network.cookie.cookieBehavior": 2 });
    onTestFinished(tab.close);
    const text = () => tab.evaluate("document.body.innerText");

    for (const path of ["play/quiz", `join/${created.code}`]) {
      await tab.goto(`${url}/${path}`);
      await expect.poll(text).toContain("storage is blocked");
      await tab.enter("#answer", "Ada");
      await expect.poll(text).toContain("Hello, Ada");
    }
  }, 120_000);
});
