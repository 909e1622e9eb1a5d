import { quote } from "@parlor/core/text";
import { CommandError, EXIT } from "../failure.ts";

/** The address given to `--server`, with its scheme. */
export function serverUrl(address: string): string {
  const url = address.includes("://") ? address : `http://${address}`;
  if (/^https?:/i.test(url) && URL.canParse(url)) return url;
  throw new CommandError(
    `--server takes an address such as http://localhost:3000, not ${quote(address)}.`,
    EXIT.usage,
  );
}
