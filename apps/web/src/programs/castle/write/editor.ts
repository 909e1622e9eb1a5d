import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { type Line, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import type { CheckerProblem } from "@parlor/core/programs/castle/authoring";
import { editorTheme } from "./editor-theme.ts";

export interface Editor {
  mark(problems: readonly CheckerProblem[]): void;
  /** Puts the cursor at the end of a line, and the focus in the editor. */
  goTo(line: number): void;
  /** Replaces the text, if it was changed from outside, as by Undo. */
  show(text: string): void;
  focus(): void;
  destroy(): void;
}

interface Listeners {
  onEdit(text: string): void;
  onPlay(): void;
}

/** Tab indents. CodeMirror lets Escape and then Tab move the focus, so the editor is no trap for a keyboard. */
export function createEditor(host: HTMLElement, text: string, { onEdit, onPlay }: Listeners): Editor {
  // In a shadow root, CodeMirror adopts its style sheets. In the page it would add a <style>, which the
  // content security policy forbids.
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });

  function play(): boolean {
    onPlay();
    return true;
  }

  const view = new EditorView({
    doc: text,
    parent: root,
    root,
    extensions: [
      lineNumbers(),
      lintGutter(),
      highlightActiveLineGutter(),
      history(),
      yaml(),
      bracketMatching(),
      editorTheme,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "World file", tabindex: "0" }),
      keymap.of([
        { key: "Mod-Enter", run: play },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        ...lintKeymap,
      ]),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((each) => each.annotation(Transaction.remote)))
          onEdit(state.doc.toString());
      }),
    ],
  });

  const lineAt = (number: number): Line => view.state.doc.line(Math.min(number, view.state.doc.lines));

  function diagnosticOf({ line, severity, message }: CheckerProblem): Diagnostic {
    const { to, text } = lineAt(line);
    return { from: to - text.trimStart().length, to, severity, message };
  }

  return {
    mark: (problems) => view.dispatch(setDiagnostics(view.state, problems.map(diagnosticOf))),
    goTo(line) {
      const anchor = lineAt(line).to;
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
      view.focus();
    },
    show(next) {
      const { doc } = view.state;
      if (doc.eq(view.state.toText(next))) return;
      view.dispatch({
        changes: { from: 0, to: doc.length, insert: next },
        annotations: Transaction.remote.of(true),
      });
    },
    focus: () => view.focus(),
    destroy: () => view.destroy(),
  };
}
