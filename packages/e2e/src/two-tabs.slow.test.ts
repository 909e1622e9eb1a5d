// Two tabs on one seat, under seeded random abuse. Each gesture notes in the page, at the instant it begins,
// which question was on screen. Every answer that the game took must be one of those, at its own question.
import { createClient } from "@parlor/client";
import { resumeSession, rps } from "@parlor/core";
import { seededRandom } from "@parlor/core/engine";
import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { downloadedText, eventTexts, setHidden, typeAnswers, withChromium } from "@parlor/harness/visits";
import { expect, it, onTestFinished } from "vitest";
import { restartableServer } from "./restartable-server.ts";

const STEPS = 70;
const MOVES = ["rock", "paper", "scissors"];
const QUESTIONS = ["complement", "reverse"];

const moves = {
  words: MOVES,
  counted: " played ",
  toType: (roll) => MOVES[roll(0, 2)],
  taken: (events) => events.flatMap((event) => event.moves?.[0] ?? []),
};

/** How each game is opened, what can be pressed and typed in it, and which of its events count an answer. */
const GAMES = {
  "a solo game": {
    ...moves,
    address: async ({ url }) => `${url}/play/rps?opponent=random&bestOf=999&seed=tabs`,
  },

  "a match": {
    ...moves,
    address: async ({ url }) => `${url}/play/rps?opponent=remote&bestOf=999`,
    async prepare(page, client) {
      const link = await page.getByLabel("Invitation link").inputValue();
      const friend = client.seat((await client.join({ code: link.split("/").at(-1) })).value);
      onTestFinished(friend.subscribe(({ prompt }) => prompt && friend.send("rock", prompt.id)));
      await typeAnswers(page, "Ada");
    },
  },

  "a class": {
    words: QUESTIONS,
    counted: "Score: |: [ACGT]{6}$",
    toType: (roll) => Array.from({ length: 6 }, () => "ACGT"[roll(0, 3)]).join(""),
    taken: (events) => events.flatMap(({ given, question }) => given ?? question ?? []),
    address: async (_, client) => (await client.createClass({ length: 6 })).value.url,
    prepare: (page) => typeAnswers(page, "Ada"),
  },
};

/** Runs in each page. Once armed, it notes what is typed, or the first press and no later one. */
function noteIntents() {
  function note({ type, target }) {
    // A keypad may have come under the pointer, and then the gesture is typing.
    if (!globalThis.armed || target.closest(".keypad")) return;
    const texts = [...document.querySelectorAll("[role=log] .event")].map((event) => event.textContent);
    const question = texts.filter((text) => new RegExp(armed).test(text)).length;
    const word = target
      .closest("button")
      ?.textContent.match(/^[A-Z][a-z]+/)?.[0]
      .toLowerCase();
    globalThis.intent = `${question} ${type === "input" ? target.value : word}`;
    if (type === "pointerdown") globalThis.armed = undefined;
  }
  for (const type of ["pointerdown", "input"]) addEventListener(type, note, true);
}

/** Runs in the page: where the button for a word is now, if it is there. */
function placeOf(word) {
  const buttons = [...document.querySelectorAll(".choices button")];
  const button = buttons.find(({ textContent }) => textContent.toLowerCase().startsWith(word));
  button?.scrollIntoView({ block: "center" });
  const box = button?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

/** Runs in the page: the seats that this browser holds. */
async function storedSeats() {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await result(indexedDB.open("parlor"));
  const games = await result(database.transaction("games").objectStore("games").getAll());
  return games.map(({ id, seat }) => ({ id, seat }));
}

function gestures(game, roll, meant) {
  async function meaning(page, gesture) {
    await setHidden(page, false);
    await page.evaluate(
      (counted) => Object.assign(globalThis, { armed: counted, intent: undefined }) && 0,
      game.counted,
    );
    await gesture();
    meant.add(await page.evaluate("globalThis.armed = undefined, intent"));
  }

  const tap = (clickCount) => (page) => {
    const word = game.words[roll(0, game.words.length - 1)];
    return meaning(page, async () => {
      const place = await page.evaluate(placeOf, word);
      if (place) await page.mouse.click(...place, { clickCount, delay: 30 });
    });
  };

  async function type(page) {
    const text = game.toType(roll);
    // What is typed while an answer is on its way may be meant for the next question.
    if ((await page.locator("[data-sending]").count()) > 0) return;
    if ((await page.locator("label#prompt").count()) > 0)
      await meaning(page, () => page.locator("#answer").fill(text));
  }

  async function send(page) {
    if ((await page.locator("#answer").inputValue()) !== "") await page.locator("#answer").press("Enter");
  }

  async function leaveAndGoBack(page) {
    await page.getByRole("link", { name: "Parlor" }).press("Enter");
    await page.getByRole("link", { name: "Continue" }).waitFor();
    await page.goBack();
  }

  const typeAndSend = (page) => type(page).then(() => send(page));
  const offline = [
    tap(1),
    tap(1),
    tap(2),
    tap(3),
    type,
    send,
    typeAndSend,
    typeAndSend,
    (page) => setHidden(page, true),
  ];
  return {
    offline,
    all: [
      ...offline,
      (page) => page.reload(),
      (page) => setHidden(page, false).then(() => leaveAndGoBack(page)),
    ],
  };
}

describeWith([chromium], "two tabs", () => {
  const visit = withChromium();

  it.each(Object.entries(GAMES))(
    "apply only what was meant, keep the seat and agree, in %s",
    async (name, game) => {
      const server = await restartableServer();
      const client = createClient(server.url);
      const options = { before: noteIntents, expectedErrors: /Failed to load resource/ };
      const { page } = await visit(await game.address(server, client), options);
      await game.prepare?.(page, client);
      await page.locator(".choices").waitFor();
      const tabs = [page, await page.context().newPage()];
      await tabs[1].goto(page.url());
      await tabs[1].locator(".choices").waitFor();
      const seats = await page.evaluate(storedSeats);

      const roll = seededRandom("two tabs")(name);
      const meant = new Set();
      const { offline, all } = gestures(game, roll, meant);
      async function doOneOf(choices) {
        const tab = tabs[roll(0, 1)];
        await choices[roll(0, choices.length - 1)](tab);
        await tab.locator("#answer").waitFor();
      }

      for (let step = 1; step <= STEPS; step++) {
        await doOneOf(all);
        if (step % 25 !== 0) continue;

        await server.stop();
        for (let count = 0; count < 4; count++) await doOneOf(offline);
        await server.start();
      }

      for (const tab of tabs) {
        await setHidden(tab, false);
        await tab.locator("[data-sending]").waitFor({ state: "detached" });
      }
      await page.locator("label#prompt").waitFor();

      async function truth() {
        const [{ seat }] = seats;
        if (!seat)
          return resumeSession(rps, await downloadedText(page, "Download save")).value.session.history(0)
            .events;
        const headers = { authorization: `Bearer ${seat.token}` };
        return (await (await fetch(`${server.url}/api/v1/sessions/${seat.session}`, { headers })).json())
          .events;
      }
      const disagreeing = async () => {
        const texts = (await truth()).map(({ text }) => text).join();
        return (await Promise.all(tabs.map(eventTexts))).filter((shown) => shown.join() !== texts);
      };
      await expect.poll(disagreeing).toEqual([]);

      const taken = game.taken(await truth()).map((text, question) => `${question} ${text}`);
      expect(taken.length).toBeGreaterThan(5);
      expect(taken.filter((answer) => !meant.has(answer))).toEqual([]);
      expect(seats).toHaveLength(1);
      expect(await page.evaluate(storedSeats)).toEqual(seats);
    },
    240_000,
  );
});
