// Games on the server that were started from this browser.
import { fail, type OptionsJsonSchema, ok, optionsFromText, type Result } from "@parlor/core/engine";
import type { ProgramListing } from "@parlor/core/protocol";
import { quote } from "@parlor/core/text";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { OptionsForm } from "../../dialogue/options-form.tsx";
import { playAddress } from "../../shell/addresses.ts";
import { Page } from "../../shell/page.tsx";
import { ProblemPage } from "../../shell/problem-page.tsx";
import { serverPrograms } from "../../shell/server-programs.ts";
import { findOwnSeat, hostGame, type OwnSeat } from "./seats.ts";
import { TakeSeat } from "./take-seat.tsx";

interface Link {
  program: string;
  query: Record<string, string>;
  /** Undefined for a program that is not in this page, whose options only the server knows. */
  options?: Record<string, unknown> | undefined;
}

const FAILURE = "Cannot start this game";

/** A program that only the server has offers its options first, unless the address gives some. */
export async function startHosted(link: Link, id: string, onStarted: (id: string) => void): Promise<VNode> {
  const isUnset = !link.options && Object.keys(link.query).length === 0;
  const listing = isUnset ? (await serverPrograms())?.find(({ id }) => id === link.program) : undefined;
  const start = (query: Link["query"]): VNode => host({ ...link, query }, id, onStarted);
  const hasOptions = listing && Object.keys(listing.options.properties as object).length > 0;
  return hasOptions ? <ChooseOptions key={id} listing={listing} start={start} /> : start(link.query);
}

function ChooseOptions({
  listing,
  start,
}: {
  listing: ProgramListing;
  start(query: Link["query"]): VNode;
}): VNode {
  const [game, setGame] = useState<VNode>();
  return (
    game ?? (
      <Page title={listing.title} narrow>
        <p class="prose">{listing.summary}</p>
        <OptionsForm
          schema={listing.options as OptionsJsonSchema}
          onStart={(query) => setGame(start(query))}
        />
      </Page>
    )
  );
}

function host(link: Link, id: string, onStarted: (id: string) => void): VNode {
  const { program } = link;
  const { seed, ...query } = link.query;

  async function take(): Promise<Result<OwnSeat>> {
    const options = link.options ? ok(link.options) : await readOptions(link);
    if (!options.ok) return options;

    const ownSeat = await hostGame(id, { program, options: options.value, seed }, query);
    if (ownSeat.ok) onStarted(id);
    return ownSeat;
  }

  return <TakeSeat key={id} failure={FAILURE} program={program} take={take} />;
}

export async function returnToHosted({ program, query }: Link, id: string): Promise<VNode> {
  const ownSeat = await findOwnSeat((record) => record.id === id);
  if (ownSeat) return <TakeSeat key={id} failure={FAILURE} take={async () => ok(ownSeat)} />;

  return (
    <ProblemPage
      title="This game is not here"
      message={
        "This address is for a game on another device or in another browser, or for one that this browser " +
        "no longer keeps. To join a friend, ask for their invitation link."
      }
    >
      <a class="button primary" href={playAddress(program, query)}>
        Start a new game
      </a>
    </ProblemPage>
  );
}

async function readOptions({ program, query }: Link): Promise<Result<Record<string, unknown>>> {
  const listings = await serverPrograms();
  if (!listings) return fail("unreachable", "The server does not answer.");

  const listing = listings.find(({ id }) => id === program);
  if (!listing) return fail("unknown_program", `There is no program ${quote(program)} here. Check the link.`);
  return ok(optionsFromText(listing.options as OptionsJsonSchema, query));
}
