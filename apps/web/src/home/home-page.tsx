import "./home.css";
import type { About } from "@parlor/core/engine";
import type { ComponentType, VNode } from "preact";
import { JoinForm } from "../seats/remote/join-form.tsx";
import { address, playAddress } from "../shell/addresses.ts";
import { PageTitle } from "../shell/page.tsx";
import { usePrograms } from "../shell/programs.ts";
import { serverPrograms } from "../shell/server-programs.ts";
import { useLoaded } from "../shell/use-loaded.ts";
import { OpenSave } from "./open-save.tsx";
import { UnfinishedGames } from "./unfinished-games.tsx";

const emblems = import.meta.glob<ComponentType>("../programs/*/emblem.tsx", {
  eager: true,
  import: "Emblem",
});

/** A program may put further links on its card, by exporting `SHORTCUTS` from `programs/ID/shortcuts.ts`. */
const shortcuts = import.meta.glob<{ label: string; href: string }[]>("../programs/*/shortcuts.ts", {
  eager: true,
  import: "SHORTCUTS",
});

export function HomePage(): VNode {
  const own = usePrograms();
  const onlyOnServer = useLoaded(serverPrograms)?.filter(({ id }) => !own.find(id)) ?? [];
  const all = [...own.entries, ...onlyOnServer];

  return (
    <div class="home stack">
      <div class="welcome">
        <div class="stack tight">
          <PageTitle tab="Parlor">Pull up a chair.</PageTitle>
          <p class="prose">
            Small games and exact calculators. No account, and every turn is saved as you play.
          </p>
        </div>
        <JoinForm />
      </div>

      <UnfinishedGames />
      <Programs heading="Games" kind="game" all={all} />
      <Programs heading="Calculators" kind="calculator" all={all} />

      <div class="home-actions">
        <section class="home-action stack tight">
          <h2>Teaching a class?</h2>
          <p class="hint">
            Give everyone the same DNA quiz, live or as homework, and see who misunderstands what.
          </p>
          <div class="row">
            <a class="button" href={address("classes")}>
              Run a class
            </a>
            <a class="button" href={address("homework")}>
              Homework
            </a>
          </div>
        </section>
        <OpenSave />
      </div>
    </div>
  );
}

function Programs({ heading, kind, all }: { heading: string; kind: About["kind"]; all: About[] }): VNode {
  const entries = all.filter((entry) => entry.kind === kind);
  return (
    <section class="stack tight">
      <h2 class="eyebrow">{heading}</h2>
      <ul class={`programs stack ${kind}s`}>
        {entries.map(({ id, title, summary }) => (
          <li key={id} class="program card">
            <Emblem program={id} title={title} />
            <div class="program-words">
              <h3>
                <a href={playAddress(id)}>{title}</a>
              </h3>
              <p class="hint">{summary}</p>
              <div class="program-links row">
                {shortcuts[`../programs/${id}/shortcuts.ts`]?.map(({ label, href }) => (
                  <a key={href} href={href}>
                    {label}
                  </a>
                ))}
              </div>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A program's picture. One that has none of its own gets its initial. */
function Emblem({ program, title }: { program: string; title: string }): VNode {
  const Picture = emblems[`../programs/${program}/emblem.tsx`];
  return (
    <div class="emblem" aria-hidden="true">
      {Picture ? <Picture /> : Array.from(title)[0]}
    </div>
  );
}
