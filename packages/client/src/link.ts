import { fail, ok, type Result } from "@parlor/core/result";
import { quote } from "@parlor/core/text";

const LINK = /^(https?:\/\/)?([^\s/?#]+(?:\/[^\s/?#]+)*)\/join\/([a-z\d-]+)\/?(?:[?#]\S*)?$/i;

/**
 * Splits an invitation or a class link into its server and its code.
 *
 * @example
 * parseLink("http://192.168.1.20:3000/join/K7MQ2XPD");
 * // { ok: true, value: { server: "http://192.168.1.20:3000", code: "K7MQ2XPD" } }
 */
export function parseLink(link: string): Result<{ server: string; code: string }> {
  // A link copied by hand from a projector often lacks its scheme.
  const [, scheme = "http://", place, code] = LINK.exec(link.trim()) ?? [];
  if (place && code) return ok({ server: scheme + place, code });

  return fail("invalid_link", `${quote(link)} is not a Parlor link. One looks like http://HOST/join/CODE.`);
}
