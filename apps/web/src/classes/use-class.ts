import type { ClassKey, ClassResults, Classroom, ConnectionStatus } from "@parlor/client";
import type { Result } from "@parlor/core/engine";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { server } from "../seats/remote/server.ts";
import { whileVisible } from "../seats/remote/visibility.ts";
import { joinAddress } from "../shell/addresses.ts";
import type { ResultsSource } from "./results-source.ts";
import { saveClass } from "./saved-classes.ts";

const KEY = "parlor.class-host";

/** A class's live results and controls, for its teacher. */
export interface LiveClass extends ResultsSource {
  key: ClassKey;
  classroom: Classroom;
  results: ClassResults;
  /** The link that students are given, and a way to choose among `results.urls`. */
  link: string;
  chooseLink(link: string): void;
  /** Shows the results from a request's reply, without waiting for the stream. */
  show(results: ClassResults): void;
}

interface FollowedClass {
  status: ConnectionStatus;
  /** Undefined until the first results have come. */
  live: LiveClass | undefined;
  isSaved: boolean;
}

/** Follows a class's results, and remembers the class once the server has accepted its token. */
export function useClass(key: ClassKey): FollowedClass {
  const classroom = useMemo(() => server.classroom(key), [key.code, key.token]);
  const [results, show] = useState<ClassResults>();
  const [status, setStatus] = useState<ConnectionStatus>({ state: "connecting" });
  const [link, chooseLink] = useStudentLink(results);
  const [isSaved, setSaved] = useState(true);

  useLayoutEffect(() => whileVisible(() => classroom.watch(show, setStatus)), [classroom]);

  useLayoutEffect(() => {
    if (!results) return;

    void saveClass({ ...key, title: results.title, length: results.length }).then((isKept) => {
      setSaved(isKept);
      // Remove the token from the address bar, which may be shown on the projector next.
      if (isKept && location.hash) history.replaceState(null, "", location.pathname);
    });
  }, [results === undefined]);

  async function renameStudent(id: string, name: string): Promise<Result<unknown>> {
    const renamed = await classroom.renameStudent(id, name);
    if (renamed.ok) show(renamed.value);
    return renamed;
  }

  const { answers, removeStudent } = classroom;
  const source = { kind: "class", link, answers, renameStudent, removeStudent } as const;
  return { status, isSaved, live: results && { ...source, key, classroom, results, chooseLink, show } };
}

/** The link to give students, and a function that chooses another of the server's links. */
function useStudentLink(results: ClassResults | undefined): [string, (link: string) => void] {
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
