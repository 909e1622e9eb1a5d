import { decodeText } from "../../text/decode.ts";

/** Decodes only the parts of a stream that are shown or matched, and keeps any note about their encoding. */
export class LabelDecoder {
  notes: string[] = [];

  decode(bytes: Uint8Array): string {
    const { text, notes } = decodeText(bytes);
    if (notes.length > 0) this.notes = notes;
    return text;
  }
}
