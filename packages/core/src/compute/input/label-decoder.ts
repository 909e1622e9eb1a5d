import { decodeText, WINDOWS_1252_NOTE } from "../../text/decode.ts";

/** Decodes only the parts of a stream that are shown or matched, and remembers whether any was Windows-1252. */
export class LabelDecoder {
  private hasWindows1252 = false;

  decode(bytes: Uint8Array): string {
    const { text, encoding } = decodeText(bytes);
    this.hasWindows1252 ||= encoding === "windows-1252";
    return text;
  }

  notes(): string[] {
    return this.hasWindows1252 ? [WINDOWS_1252_NOTE] : [];
  }
}
