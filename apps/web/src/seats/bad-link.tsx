import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { playAddress } from "../shell/addresses.ts";
import { ProblemPage } from "../shell/problem-page.tsx";

/** For an address whose options the program refuses. */
export function BadLinkPage({ program, message }: { program: string; message: string }): VNode {
  // The router sees no change in the fragment alone, as when a link that was cut off is pasted whole.
  useEffect(() => {
    const reload = (): void => location.reload();
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, []);

  return (
    <ProblemPage title="This link cannot start a game" message={message}>
      <a class="button primary" href={playAddress(program)} target="_top">
        Start without its options
      </a>
    </ProblemPage>
  );
}
