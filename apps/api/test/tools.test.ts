import { describe, expect, it } from "vitest";
import { serveSuite, verdict } from "./support/api.ts";

describe("the tools", () => {
  const api = serveSuite(() => undefined);
  const use = (tool, body) => api.call("POST", `/tools/${tool}`, { body });

  it.each([
    ["dna", { operation: "revcomp", sequence: "AAcgT" }, { result: "AcgTT" }],
    ["dna", { operation: "complement", sequence: "AC\nUN", alphabet: "rna", join: true }, { result: "UGAN" }],
    ["dna", { operation: "expand", sequence: "2C3AT" }, { result: "CCAAAT" }],
    ["dna", { operation: "revcomp", sequence: "@é\r\nAACG\r\n+\r\n@BCD" }, { result: "@é\nCGTT\n+\nDCB@\n" }],
    ["crud", { pounds: 10, days: 275 }, { pounds: "360287970189639680" }],
    ["crud", { pounds: "0.1", days: "15" }, { pounds: "0.8" }],
  ])("%s answers %j", async (tool, body, reply) => {
    expect((await use(tool, body)).body).toEqual(reply);
  });

  it("summarise a column, and say what was skipped", async () => {
    const text = 'id,cost\n1,"1,250"\n2,750\nTotal,"2,000"';
    expect((await use("stats", { text, column: 2, thousands: true, sorted: true })).body).toMatchObject({
      count: 2,
      mean: "1000",
      standardDeviation: "250",
      sorted: ["750", "1250"],
      notes: ["Counted 2 values", "header", "Total", "as 1250"].map((words) =>
        expect.stringContaining(words),
      ),
    });
    expect((await use("stats", { text: "7" })).body).not.toHaveProperty("notes");
  });

  it("ask with options that can be merged into the request", async () => {
    expect((await use("dna", { operation: "reverse", sequence: "AC\nGN" })).body).toMatchObject({
      line: 2,
      position: 2,
      choices: [{ options: { alphabet: "iupac" } }],
    });
    const text = "1,5\n2,5";
    const { choices } = (await use("stats", { text })).body;
    const replies = await Promise.all(choices.map(({ options }) => use("stats", { text, ...options })));
    expect(replies.map(({ body }) => body.mean)).toEqual(["2", "1.5", "5", "3.25"]);
  });

  it.each([
    ["dna", { operation: "fold", sequence: "A" }, "400 invalid_request"],
    ["dna", { operation: "reverse", sequence: "" }, "422 empty_strand"],
    ["dna", { operation: "expand", sequence: "9999999A\n".repeat(50_000) }, "422 limit_exceeded"],
    ["stats", { text: "1", decimalComma: true, decimalPoint: true }, "400 invalid_request"],
    ["stats", { text: "1", lines: "3-2" }, "400 invalid_request"],
    ["stats", { text: "1", delimiter: "" }, "400 invalid_request"],
    ["stats", { text: "1", colum: 2 }, "400 invalid_request"],
    ["stats", { text: "1\n2\nx" }, "422 invalid_number"],
    ["stats", { text: "1e1000 ".repeat(20_000), sorted: true }, "422 limit_exceeded"],
    ["crud", { pounds: 1 }, "400 invalid_request"],
    ["crud", { pounds: -1, days: 1 }, "422 negative_weight"],
    ["crud", { pounds: 1, days: 1_000_001 }, "422 limit_exceeded"],
  ])("%s refuses a bad request (%#)", async (tool, body, expected) => {
    expect(verdict(await use(tool, body))).toBe(expected);
  });
});
