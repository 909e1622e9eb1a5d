import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const tint = (colour: string, percent: number): string =>
  `color-mix(in srgb, var(${colour}) ${percent}%, transparent)`;

/** The page's own colours, in both of its themes. The stock marks are `data:` images, which a host may forbid. */
export const editorTheme: Extension = [
  EditorView.theme({
    "&": { height: "100%", color: "var(--ink)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "1.55" },
    ".cm-content": { caretColor: "var(--ink)" },
    // A wrapped line hangs, so that it does not look as if it had lost its indent.
    ".cm-line": { paddingLeft: "7ch", textIndent: "-6ch" },
    ".cm-gutters, .cm-panels": { border: "none", background: "var(--sunken)", color: "var(--ink-soft)" },
    ".cm-activeLineGutter": { background: tint("--accent", 14), color: "var(--ink)" },
    ".cm-tooltip": {
      maxWidth: "min(32rem, 80vw)",
      border: "1px solid var(--line-strong)",
      background: "var(--surface)",
      fontFamily: "var(--font-text)",
    },
    ".cm-textfield, .cm-button": {
      border: "1px solid var(--line-strong)",
      background: "var(--surface)",
      color: "var(--ink)",
    },
    ".cm-panel.cm-search [name=close]": { color: "var(--ink)" },
    ".cm-lintRange": {
      backgroundImage: "none !important",
      textDecoration: "underline wavy",
      textUnderlineOffset: "0.25em",
    },
    ".cm-lintRange-error": { backgroundColor: tint("--bad", 10), textDecorationColor: "var(--bad)" },
    ".cm-lintRange-warning": { textDecorationColor: "var(--warning)" },
    ".cm-lint-marker": {
      content: "normal !important",
      width: "0.7em",
      height: "0.7em",
      margin: "0.25em 0.1em",
    },
    ".cm-lint-marker-error": { borderRadius: "50%", background: "var(--bad)" },
    ".cm-lint-marker-warning": {
      background: "var(--warning)",
      clipPath: "polygon(50% 0, 100% 100%, 0 100%)",
    },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.definition(tags.propertyName), color: "var(--accent)", fontWeight: "600" },
      // A comment is shaded, so that the rest of a text after a " # " is seen not to be text.
      {
        tag: tags.comment,
        color: "var(--warning)",
        backgroundColor: tint("--brass", 14),
        fontStyle: "italic",
      },
      { tag: [tags.punctuation, tags.meta], color: "var(--ink-soft)" },
    ]),
  ),
];
