import type { ClassResults } from "@parlor/client";
import { useState } from "preact/hooks";
import { joinAddress } from "../shell/addresses.ts";

const KEY = "parlor.class-host";

/** The link to give students, and a function that chooses another of the server's links. */
export function useStudentLink(results: ClassResults | undefined): [string, (link: string) => void] {
  const [host, setHost] = useState(() => ignoringErrors(() => localStorage.getItem(KEY)));

  function choose(link: string): void {
    setHost(new URL(link).host);
    ignoringErrors(() => localStorage.setItem(KEY, new URL(link).host));
  }

  if (!results) return ["", choose];
  // The server is local only, and this page's own origin is known to work.
  if (!results.reachable) return [location.origin + joinAddress(results.code), choose];
  return [results.urls.find((link) => new URL(link).host === host) ?? results.url, choose];
}

/** Where storage is refused, the choice lasts as long as the page. */
function ignoringErrors<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
