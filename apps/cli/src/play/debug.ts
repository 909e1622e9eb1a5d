import { inspect } from "node:util";
import type { Session } from "@parlor/core/engine";
import { unguarded } from "@parlor/core/outside";
import { note } from "../terminal.ts";

/** Prints the present turn's events and state, and then those of each later turn. */
export function trace(session: Session, isGuarded: boolean): void {
  function print(): void {
    const { events, state } = session.inspect();
    const show = (value: unknown): string => inspect(value, { depth: 6 });
    note(
      `[turn ${session.turn}] events: ${show(events)}\n[turn ${session.turn}] state: ${show(isGuarded ? unguarded(state) : state)}`,
    );
  }
  print();
  session.subscribe(0, print);
}
