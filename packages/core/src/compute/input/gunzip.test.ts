import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { DAMAGED_GZIP, unpacked } from "./gunzip.ts";

const RECORDS = [">a\nAACG\n", "", ">b\nGATT", "ACA\n", ""];
const JOINED = Buffer.concat(RECORDS.map((text, index) => gzipSync(text, { level: [1, 6, 9][index % 3] })));

async function unpack(file, sliceBytes) {
  async function* slices() {
    for (let at = 0; at < file.length; at += sliceBytes) yield file.subarray(at, at + sliceBytes);
  }

  const parts = [];
  for await (const part of unpacked(slices())) parts.push(part);
  return Buffer.concat(parts).toString();
}

describe("gunzip", () => {
  it("unpacks joined files, wherever the slices fall", async () => {
    for (let sliceBytes = 1; sliceBytes <= JOINED.length; sliceBytes++) {
      expect(await unpack(JOINED, sliceBytes), `slices of ${sliceBytes}`).toBe(RECORDS.join(""));
    }
  });

  it("takes zeros at the end for padding, but not if anything follows them", async () => {
    const padded = Buffer.concat([JOINED, Buffer.alloc(40)]);
    for (const sliceBytes of [1, 7, JOINED.length, 1000]) {
      expect(await unpack(padded, sliceBytes)).toBe(RECORDS.join(""));
      await expect(unpack(Buffer.concat([padded, JOINED]), sliceBytes)).rejects.toThrow(
        DAMAGED_GZIP.error.message,
      );
    }
  });

  it("refuses a member that is cut short, whether last or followed by another", async () => {
    const cut = gzipSync(RECORDS[0]).subarray(0, -3);

    await expect(unpack(Buffer.concat([JOINED, cut]), 16)).rejects.toThrow(DAMAGED_GZIP.error.message);
    await expect(unpack(Buffer.concat([cut, JOINED]), 16)).rejects.toThrow(DAMAGED_GZIP.error.message);
  });
});
