import { STARTER_WORLD } from "@parlor/core/programs/castle/authoring";
import type { Encoding } from "@parlor/core/text/decode";
import { openChannel } from "../../../storage/connection.ts";
import { worldInFile } from "../files.ts";
import { type DraftRecord, type DraftVersion, deleteDraft, listDrafts, saveDraft } from "./drafts.ts";

const MAX_UNDO_STEPS = 500;
/** Typing that pauses for longer than this begins a new step to undo. */
const STEP_PAUSE_MILLISECONDS = 2000;

export interface EditorState {
  /** Changes whenever another text is opened. */
  openCount: number;
  text: string;
  /** How the text was decoded, until it is edited. */
  encoding?: Encoding | undefined;
  /** Absent until the text has been stored. The untouched starter never is. */
  id: string | undefined;
  drafts: DraftRecord[];
  canUndo?: boolean;
  canRedo?: boolean;
  problem?: "unsaved" | "forked" | "kept" | undefined;
  /** Why the latest file or link could not be opened. */
  refusal?: string | undefined;
}

/** Holds the draft that this tab is editing, and stores it as it changes. */
export class DraftEditor {
  state: EditorState = { openCount: 0, text: STARTER_WORLD, id: undefined, drafts: [] };
  onChange: () => void = () => {};

  #known: DraftVersion | undefined;
  #past: string[] = [];
  #future: string[] = [];
  #typing: { field: string; at: number } | undefined;
  #isDirty = false;
  #saving: Promise<void> | undefined;
  readonly #otherTabs = openChannel("parlor.drafts");

  constructor() {
    this.#otherTabs?.addEventListener("message", () => this.refresh());
  }

  /** Opens the draft with this id, or else the latest, or else the starter. */
  async openDraft(id?: string): Promise<void> {
    await this.#saving;
    const drafts = await listDrafts().catch(() => []);
    const draft = drafts.find((candidate) => candidate.id === id) ?? drafts[0];
    // Coming back to the page keeps what can be undone.
    if (draft && draft.id === this.#known?.id) return this.refresh();
    this.#open(draft, { text: draft?.text ?? STARTER_WORLD, drafts });
  }

  /** Opens a text that is not stored until it is edited. */
  async openNew(text: string = STARTER_WORLD): Promise<void> {
    await this.#saving;
    this.#open(undefined, { text });
  }

  /** Opens the castle in a file or a link. */
  async openFile(file: string, encoding?: Encoding): Promise<void> {
    await this.#saving;
    const world = worldInFile(file);
    if (!world.ok) return this.refuse(world.error.message);

    const text = world.value;
    const same = this.state.drafts.find((draft) => draft.text === text);
    this.#open(same, { text, encoding });
    this.#save();
  }

  /** Says why a file or link was not opened, until the next edit or the next text is opened. */
  refuse(refusal: string): void {
    this.#update({ refusal });
  }

  /** Keys that follow one another in the same `field` are undone together. */
  edit(text: string, field?: string): void {
    const at = Date.now();
    const isSameStep =
      field !== undefined && this.#typing?.field === field && at - this.#typing.at < STEP_PAUSE_MILLISECONDS;
    if (!isSameStep) this.#past = [...this.#past, this.state.text].slice(-MAX_UNDO_STEPS);
    this.#future = [];
    this.#show(text);
    this.#typing = field === undefined ? undefined : { field, at };
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: string[], to: string[]): void {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.state.text);
    this.#typing = undefined;
    this.#show(text);
  }

  #show(text: string): void {
    this.#update({ text, encoding: undefined, refusal: undefined });
    this.#save();
  }

  async remove(): Promise<void> {
    await this.#saving;
    if (this.#known && !(await deleteDraft(this.#known))) this.#update({ problem: "kept" });
    else await this.openDraft();
  }

  /** Catches up with other tabs. Their change to the open draft is shown, unless this tab has one of its own. */
  async refresh(): Promise<void> {
    const known = this.#known;
    const drafts = await listDrafts().catch(() => undefined);
    if (!drafts) return;

    const stored = drafts.find(({ id }) => id === known?.id);
    const { text } = this.state;
    if (stored && stored.text !== text && this.#known === known && known?.text === text) {
      this.#past = [...this.#past, text].slice(-MAX_UNDO_STEPS);
      [this.#known, this.#future, this.#typing] = [stored, [], undefined];
      this.#update({ drafts, text: stored.text });
    } else this.#update({ drafts });
  }

  #open(draft: DraftVersion | undefined, state: Partial<EditorState>): void {
    [this.#past, this.#future, this.#typing] = [[], [], undefined];
    this.#known = draft;
    this.#update({
      openCount: this.state.openCount + 1,
      id: draft?.id,
      encoding: undefined,
      problem: undefined,
      refusal: undefined,
      ...state,
    });
  }

  /** Writes one version at a time. Edits made during a write go into the next. */
  #save(): void {
    this.#isDirty = true;
    this.#saving ??= this.#saveUntilClean()
      .catch(() => this.#update({ problem: "unsaved" }))
      .finally(() => {
        this.#saving = undefined;
      });
  }

  async #saveUntilClean(): Promise<void> {
    while (this.#isDirty) {
      this.#isDirty = false;
      const before = this.#known;
      const draft = await saveDraft(this.state.text, before);
      this.#known = draft;
      this.#otherTabs?.postMessage(null);

      const { drafts, problem } = this.state;
      this.#update({
        id: draft.id,
        drafts: [draft, ...drafts.filter(({ id }) => id !== draft.id)],
        problem: before && before.id !== draft.id ? "forked" : problem === "forked" ? problem : undefined,
      });
    }
  }

  #update(change: Partial<EditorState>): void {
    this.state = {
      ...this.state,
      ...change,
      canUndo: this.#past.length > 0,
      canRedo: this.#future.length > 0,
    };
    this.onChange();
  }
}
