import type { VNode } from "preact";
import { playAddress } from "../shell/addresses.ts";
import { ProblemPage } from "../shell/problem-page.tsx";

/** For an address whose options the program refuses. */
export function BadLinkPage({ program, message }: { program: string; message: string }): VNode {
  return (
    <ProblemPage title="This link cannot start a game" message={message}>
      <a class="button primary" href={playAddress(program)} target="_top">
        Start without its options
      </a>
    </ProblemPage>
  );
}
