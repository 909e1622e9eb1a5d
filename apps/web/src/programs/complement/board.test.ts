import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { typeAnswers } from "@parlor/harness/visits";
import { expect, it } from "vitest";
import { withStaticSite } from "../../../tooling/static-site.ts";

const shown = (page, name) => page.getByRole("region", { name, exact: true }).locator("pre").textContent();

async function downloaded(page) {
  const button = page.getByRole("button", { name: "of the reverse complement" });
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return [download.suggestedFilename(), await text(await download.createReadStream())];
}

describeWith([chromium], "the complement board", () => {
  const visit = withStaticSite();

  it("pairs a strand step by step, and another all at once", async () => {
    const { page, check } = await visit("/play/complement", { size: "phone" });
    await typeAnswers(page, "ACTG");
    await page.getByRole("img", { name: "Strand: A C T G. Complement: T G A C" }).waitFor();
    expect(await downloaded(page)).toEqual(["reverse-complement.fasta", ">reverse-complement\nCAGT\n"]);

    await check("complement-steps");

    await page.getByLabel("All at once").check();
    await page.getByLabel("Your sequence").fill("AAcgU".repeat(40));
    await page.getByRole("alert").getByText('"U" at position 5').waitFor();
    await page.getByLabel("Letters").selectOption({ label: "RNA" });
    await expect.poll(() => shown(page, "Reverse complement")).toBe("AcgUU".repeat(40));
    await check("complement");

    await page.getByRole("button", { name: "Copy complement" }).click();
    await page.getByRole("button", { name: "Copied" }).waitFor();
    await page.reload();
    await page.getByLabel("Your sequence").selectText();
    await page.keyboard.press("ControlOrMeta+V");
    await expect.poll(() => shown(page, "Complement")).toBe("AAcgU".repeat(40));

    // RNA stays for more RNA, and goes for DNA.
    await page.getByLabel("Your sequence").fill("5'-ATGGCC-3'");
    await expect.poll(() => shown(page, "Reverse complement")).toBe("GGCCAT");
  });

  it("converts a large gzipped FASTA file in a worker, and keeps the typed text meanwhile", async () => {
    const { page, check } = await visit("/play/complement");
    const open = (buffer) =>
      page.getByLabel("Open a file").setInputFiles({ name: "genes.fa.gz", mimeType: "", buffer });
    const packed = gzipSync("><b>a</b>\nAACG\nTN\n".repeat(200_000));
    await page.getByLabel("All at once").check();
    await page.getByLabel("Your sequence").fill("GG");

    await Promise.all([page.waitForEvent("worker"), open(packed)]);
    await page.getByText("6 bases of the first of 200,000 records").waitFor();
    expect(await shown(page, "Complement")).toMatch(/^><b>a<\/b>\nTTGC\nAN\n/);
    await check("complement-file");
    const [name, content] = await downloaded(page);
    expect([name, content === "><b>a</b>\nNACG\nTT\n".repeat(200_000)]).toEqual([
      "genes-reverse-complement.fasta",
      true,
    ]);

    await open(Buffer.concat([packed, gzipSync(">last\nAC\n"), Buffer.alloc(512)]));
    await page.getByText("of 200,001 records").waitFor();

    await open(packed.subarray(0, -20));
    await page.getByRole("alert").getByText("cut short or damaged").waitFor();
    for (const mode of ["Step by step", "All at once"]) await page.getByLabel(mode).check();
    await page.getByRole("button", { name: "Close file" }).click();
    await expect.poll(() => shown(page, "Complement")).toBe("CC");
  });

  it("transcribes the latest strand of Step by step, each time", async () => {
    const { page } = await visit("/play/complement");
    for (const [strand, complement, mRna] of [
      ["ATGCCT", "TACGGA", "AUGCCU"],
      ["GGTTGG", "CCAACC", "GGUUGG"],
    ]) {
      await page.getByLabel("Step by step").check();
      await typeAnswers(page, strand);
      await expect.poll(() => shown(page, "Complement")).toBe(complement);
      await page.getByRole("button", { name: "Transcribe to mRNA" }).click();
      await page.getByText(mRna).first().waitFor();
    }
  });
});
