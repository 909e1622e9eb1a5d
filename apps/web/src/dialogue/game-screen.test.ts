import { chromium, PLAIN_HOST } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { eventTexts, play, typeAnswers } from "@parlor/harness/visits";
import { expect, it } from "vitest";
import { withStaticSite } from "../../tooling/static-site.ts";

const FOCUSED = "document.activeElement.id || document.activeElement.textContent";

describeWith([chromium], "the game screen", () => {
  const visit = withStaticSite();

  it("is one tap from home, and shows markup in a name as text", async () => {
    const { page, check } = await visit("/");
    await page.getByRole("link", { name: "DNA quiz" }).waitFor();
    await check("home");
    await page.getByRole("link", { name: "DNA quiz" }).click();
    await typeAnswers(page, "<b>x</b>", "8");

    await expect.poll(() => eventTexts(page)).toContain("Each strand has 8 bases.");
    expect((await eventTexts(page))[1]).toMatch(/^Hello, <b>x<\/b>\..*\n/);
    expect(await page.locator("main b").count()).toBe(0);
  });

  it("keeps a typist in the field, and says each new text from one place", async () => {
    const { page } = await visit("/play/quiz?seed=keys");
    await expect.poll(() => page.evaluate(FOCUSED)).toBe("answer");
    await page.keyboard.type("Ada\n6\nreverse\nAAAAAA\nhelp\n");

    await page.getByRole("log").getByText("Type quit to stop").waitFor();
    expect(await page.evaluate(FOCUSED)).toBe("answer");
    const announced = await page
      .locator("[role=log], [role=status], [role=alert], [aria-live]")
      .allTextContents();
    for (const text of ["Not quite", "Type quit to stop", "Choose a question"]) {
      expect(announced.join().split(text), text).toHaveLength(2);
    }
  });

  it("passes the focus on when the button that had it goes", async () => {
    const { page } = await visit("/play/quiz?seed=keys&name=Ada&length=6");
    await page.getByRole("group", { name: "Choices" }).waitFor();
    await page.keyboard.press("Tab");
    expect(await page.evaluate(FOCUSED)).toContain("Complement");

    await page.keyboard.press("Enter");
    await expect.poll(() => page.evaluate(FOCUSED)).toBe("answer");
  });

  it("puts a phone's keyboard away when there are buttons to press, and shows help on the board", async () => {
    const { page } = await visit("/play/quiz?length=6", { size: "phone" });
    await typeAnswers(page, "Ada");
    await expect.poll(() => page.evaluate("document.activeElement.ariaLabel")).toBe("Choices");

    await play(page, "Help");
    await page.getByRole("region", { name: "Board" }).getByText("TAGCC becomes ATCGG").waitFor();
  });

  it("brings a calculator's help into view on a phone", async () => {
    const { page } = await visit("/play/crud", { size: "phone" });
    await play(page, "Help");

    const isInView = (event) => event.getBoundingClientRect().bottom <= innerHeight;
    await expect.poll(() => page.locator(".help").evaluate(isInView)).toBe(true);
  });

  it("moves nothing for someone who asks for reduced motion", async () => {
    const { page } = await visit("/play/rps?opponent=random&seed=still");
    await play(page, "Rock");
    const duration = () =>
      page
        .locator(".played-hand .hand")
        .first()
        .evaluate((hand) => getComputedStyle(hand).animationDuration);

    expect(await duration()).toBe("0s");
    await page.emulateMedia({ reducedMotion: "no-preference" });
    expect(await duration()).not.toBe("0s");
  });

  it("plays, saves and copies on plain HTTP", async () => {
    const { page } = await visit("/play/quiz?name=Ada&length=6", { host: PLAIN_HOST });
    expect(await page.evaluate("isSecureContext")).toBe(false);
    await play(page, "Reverse");
    await page.reload();

    await page.getByText("Challenge a friend").click();
    await page.getByRole("button", { name: "Copy link" }).click();
    await page.getByRole("button", { name: "Copied" }).waitFor();
    await page.getByRole("heading", { name: "Reverse" }).waitFor();
    await page.locator("#answer").press("ControlOrMeta+V");
    expect(await page.locator("#answer").inputValue()).toContain(`//${PLAIN_HOST}:`);
  });
});
