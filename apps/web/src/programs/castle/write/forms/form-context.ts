import type { LocatedProblem } from "@parlor/core/programs/castle/authoring";
import type { Edit, Path, World } from "@parlor/core/programs/castle/editing";
import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";

/** What every field of the forms needs. */
export interface Form {
  world: World;
  problems: LocatedProblem[];
  /** The draft's text as it now stands. */
  draftText(): string;
  /** Returns the id of anything new, or undefined if the edit was refused. */
  apply(edit: Edit): string | undefined;
  /** Shows the part at a path, and puts the focus on its field. */
  goTo(path: Path): void;
}

export const FormContext: Context<Form | undefined> = createContext<Form | undefined>(undefined);

export function useForm(): Form {
  return useContext(FormContext) as Form;
}

/** The `data-path` by which the element for a path is found. */
export function pathKey(path: Path): string {
  return JSON.stringify(path);
}

/** A room's or an item's name, for a list to choose from. */
export function nameOf({ name }: { name: string }): string {
  return name || "(no name)";
}
