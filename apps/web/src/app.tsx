import type { VNode } from "preact";
import { LocationProvider, lazy, Route, Router } from "preact-iso";
import { PlayPage } from "./play/play-page.tsx";
import { address } from "./shell/addresses.ts";
import { NotFoundPage } from "./shell/problem-page.tsx";
import { Shell } from "./shell/shell.tsx";

// Every page but the play page is loaded on demand, which keeps opening a game small.
const HomePage = lazy(async () => (await import("./home/home-page.tsx")).HomePage);

export function App(): VNode {
  return (
    <LocationProvider>
      <Shell>
        <Router>
          <Route path={address("")} component={HomePage} />
          <Route path={address("play/:program")} component={PlayPage} />
          <Route default component={NotFoundPage} />
        </Router>
      </Shell>
    </LocationProvider>
  );
}
