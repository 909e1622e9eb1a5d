import type { ClassResults } from "@parlor/client";
import { useState } from "preact/hooks";
import { joinAddress } from "../shell/addresses.ts";

const KEY = "parlor.class-host";

/** The link to give students, of those that the server has, and a way to choose another. */
export function useStudentLink(results: ClassResults | undefined): [string, (link: string) => void] {
  const [host, setHost] = useState(() => ignoringErrors(() => localStorage.getItem(KEY)));

  function choose(link: string): void {
    setHost(new URL(link).host);
    ignoringErrors(() => localStorage.setItem(KEY, new URL(link).host));
  }

  if (!results) return ["", choose];
  // Such a link works only on this machine, where this page's own address is the one known to work.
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
