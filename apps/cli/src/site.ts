import { quote } from "@parlor/core/text";
import { CommandError, EXIT } from "./failure.ts";

export const DEFAULT_SITE = "http://localhost:3000";

/** The site for a link. "localhost:3000" is taken for plain HTTP, which an HTTPS server redirects with the fragment kept. */
export function siteOf(server: string): string {
  const address = server.includes("://") ? server : `http://${server}`;
  if (/^https?:\/\/[^?#]+$/i.test(address) && URL.canParse(address)) return new URL(address).href;
  throw new CommandError(
    `${quote(server)} is not a web address. Give one like https://parlor.example.`,
    EXIT.usage,
  );
}
