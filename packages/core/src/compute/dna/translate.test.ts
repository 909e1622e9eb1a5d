import { execFileSync } from "node:child_process";
import { describeWith, findOnPath } from "@parlor/harness/needs";
import { expect, it } from "vitest";
import { seededRandom } from "../../engine/index.ts";
import { transcribe, translate } from "./index.ts";
import { convertText } from "./reader/index.ts";

const convert = async (text, operation, options) => {
  const result = await convertText(text, { operation, ...options });
  return result.ok ? result.value : result.error;
};

it("transcribes and translates a strand in the library", () => {
  expect(transcribe("ATGcct").value).toBe("AUGccu");
  expect(transcribe("TACGGA", { template: true }).value).toBe("AUGCCU");
  expect(transcribe("AUG").error.code).toBe("invalid_base");
  expect(translate("augCCNtarNNNg").value).toBe("MP*X");
  expect(translate("CAUGCCUUAAGGC", { fromStart: true }).value).toBe("MP");
  expect(translate("CCC", { fromStart: true }).error.code).toBe("no_start_codon");
  expect(translate("AUE").error).toMatchObject({ code: "invalid_base", position: 3 });
});

it.each([
  ["TACGGA", "AUGCCU"],
  ["3'-TACGGA-5'\n5′ AGGCAT 3′\nTACGGA\nAGGCAT-3'", "AUGCCU\nAUGCCU\nAUGCCU\nAUGCCU"],
  ["1 aggcat", "augccu"],
  [">gene\nAGG\nCAT\n", ">gene\nAUG\nCCU\n"],
  ["@a\nAGGCAT\n+\n123456\n@b\nAT\n+\n12\n", "@a\nAUGCCU\n+\n654321\n@b\nAU\n+\n21\n"],
])("reads the template %j in the direction that it is written", async (text, mRna) => {
  expect((await convert(text, "transcribe", { template: true })).text).toBe(mRna);
});

it("notes what a translation leaves out, and keeps a line for every strand", async () => {
  expect(await convert("ATGCC", "translate")).toMatchObject({
    text: "M",
    notes: [expect.stringContaining("left out")],
  });
  expect(await convert("CATGTAA\nCCC\nATGCCC", "translate", { fromStart: true })).toMatchObject({
    text: "M\n\nMP",
    notes: [
      expect.stringMatching(/^1 of 3 strands has no start/),
      expect.stringMatching(/^1 of 3 strands has no stop/),
    ],
  });
});

it.each([
  ["AUG-CCU-UAA", "translate", {}, "invalid_base"],
  ["5'-TAC-3'\n3'-TTT-5'", "transcribe", { template: true, join: true }, "unsupported_format"],
  ["CCC", "translate", { fromStart: true }, "no_start_codon"],
  ["@a\nATG\n+\n111\n", "translate", {}, "unsupported_format"],
  ["5'-ATG-5'", "transcribe", { template: true }, "unsupported_format"],
  ["3'-ATG-5'", "transcribe", {}, "unsupported_format"],
  ["ATG", "translate", { template: true }, "invalid_options"],
  ["ATG", "transcribe", { fromStart: true }, "invalid_options"],
])("refuses %j to %s with %j", async (text, operation, options, code) => {
  expect((await convert(text, operation, options)).code).toBe(code);
});

const seqkit = { name: "seqkit", path: findOnPath("seqkit"), install: "sudo apt-get install seqkit" };

describeWith([seqkit], "beside seqkit", () => {
  const roll = seededRandom("genes")("bases");
  const bases = (length) => Array.from({ length }, () => "ACGT"[roll(0, 3)]).join("");
  const genes = [...Array.from({ length: 200 }, () => bases(roll(3, 400))), bases(3_500_000)];
  const fasta = (strands) =>
    strands.map((strand, index) => `>${index}\n${strand.replace(/.{60}(?=.)/g, "$&\n")}\n`).join("");
  const peer = (input, ...args) =>
    execFileSync(seqkit.path, [...args, "--quiet", "-t", "dna", "-w", "0"], {
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 24,
    });

  it.each([
    ["translate", {}, ["translate"]],
    ["transcribe", {}, ["seq", "--dna2rna"]],
    ["transcribe", { template: true }, ["seq", "--reverse", "--complement", "--dna2rna"]],
  ])("gives the same for %s with %j", async (operation, options, args) => {
    const ours = await convert(fasta(genes), operation, { ...options, width: 0 });
    expect(ours.text === peer(fasta(genes), ...args)).toBe(true);
  });

  it("gives the same for every ambiguous codon", async () => {
    const letters = [..."ACGTRYSWKMBDHVN"];
    const all = fasta([
      letters.flatMap((a) => letters.flatMap((b) => letters.map((c) => a + b + c))).join(""),
    ]);
    expect((await convert(all, "translate", { width: 0 })).text).toBe(
      peer(all, "translate", "--allow-unknown-codon"),
    );
  });
});
