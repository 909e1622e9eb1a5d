import { Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";

export interface ZipEntry {
  name: string;
  /** In bytes, when unpacked. */
  size: number;
  /** Throws if the contents do not match their size or their checksum. */
  read(): Promise<Uint8Array>;
}

/** Lists the files in a zip archive, without unpacking them. Throws if the archive is damaged. */
export async function listZip(bytes: Uint8Array): Promise<ZipEntry[]> {
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { checkCrc32: true, useWebWorkers: false });
  return (await reader.getEntries())
    .filter((entry) => !entry.directory)
    .map((entry) => ({
      name: entry.filename,
      size: entry.uncompressedSize,
      read: async () => new Uint8Array(await entry.arrayBuffer()),
    }));
}
