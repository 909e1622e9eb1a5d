import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { playAddress } from "../shell/addresses.ts";
import { ProblemPage } from "../shell/problem-page.tsx";

/** For an address whose options the program refuses. */
export function BadLinkPage({ program, message }: { program: string; message: string }): VNode {
  // Pasting the complete link over a truncated one changes only the fragment, which the router ignores.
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
