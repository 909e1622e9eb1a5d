import { readJoinCode } from "@parlor/core/protocol";
import type { VNode } from "preact";
import { Page } from "../../shell/page.tsx";
import { JoinForm } from "./join-form.tsx";
import { joinGame } from "./seats.ts";
import { TakeSeat } from "./take-seat.tsx";
import { untilVisible } from "./visibility.ts";

/** `/join/CODE`, for an invitation or a class. Opening it again returns to the same seat. */
export function JoinPage({ code: typed = "" }: { code?: string }): VNode {
  const code = readJoinCode(typed);
  if (code === "") {
    return (
      <Page title="Join a game" narrow>
        <div class="card">
          <JoinForm />
        </div>
      </Page>
    );
  }

  return (
    <TakeSeat key={code} failure="Cannot join" take={() => untilVisible().then(() => joinGame(code))}>
      {(retry) => <JoinForm label="Or try another code" code={code} onRetry={retry} />}
    </TakeSeat>
  );
}
