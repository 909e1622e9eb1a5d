import type { Registry } from "@parlor/core/engine";
import type { ComponentType, VNode } from "preact";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { LocationProvider, lazy, Route, Router } from "preact-iso";
import { PlayPage } from "./seats/play-page.tsx";
import { address } from "./shell/addresses.ts";
import { CrashPage, NotFoundPage } from "./shell/problem-page.tsx";
import { Programs } from "./shell/programs.ts";
import { Shell } from "./shell/shell.tsx";

// Every page but the play page is loaded on demand, which keeps opening a game small.
const HomePage = lazyPage(async () => (await import("./home/home-page.tsx")).HomePage);
const JoinPage = lazyPage(async () => (await import("./seats/remote/join-page.tsx")).JoinPage);
const ClassesPage = lazyPage(async () => (await import("./classes/classes-page.tsx")).ClassesPage);
const ClassPage = lazyPage(async () => (await import("./classes/class-page.tsx")).ClassPage);

const HomeworkPage = lazyPage(
  async () => (await import("./classes/homework/homework-page.tsx")).HomeworkPage,
);

// `programs/PROGRAM/pages/NAME.tsx` exports the `ProgramPage` at `/PROGRAM/NAME`.
const PROGRAM_ROUTES = Object.entries(
  import.meta.glob<ComponentType>("./programs/*/pages/*.tsx", { import: "ProgramPage" }),
).map(([file, load]) => {
  const [, , program, , name] = file.slice(0, -".tsx".length).split("/");
  return <Route path={address(`${program}/${name}`)} component={lazyPage(load)} />;
});

export function App({ programs }: { programs: Registry }): VNode {
  // The router ignores an address that differs only in its fragment, so each such change starts the page again.
  const [visit, revisit] = useReducer<number, unknown>((count) => count + 1, 0);
  useLayoutEffect(() => addEventListener("hashchange", revisit), []);

  return (
    <Programs.Provider value={programs}>
      <LocationProvider>
        <Shell>
          <Router key={visit}>
            <Route path={address("")} component={HomePage} />
            <Route path={address("play/:program")} component={PlayPage} />
            <Route path={address("join/:code?")} component={JoinPage} />
            <Route path={address("classes")} component={ClassesPage} />
            <Route path={address("classes/:code/:view?")} component={ClassPage} />
            <Route path={address("homework")} component={HomeworkPage} />
            {PROGRAM_ROUTES}
            <Route default component={NotFoundPage} />
          </Router>
        </Shell>
      </LocationProvider>
    </Programs.Provider>
  );
}

/** Loads a page when it is first shown. If that fails it shows an error, where the router would wait for ever. */
function lazyPage<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(() =>
    load().catch(
      (error): ComponentType<Props> =>
        () => <CrashPage error={error} />,
    ),
  );
}
