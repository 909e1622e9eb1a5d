// A published page is a template from the web app's build, with one game's data written into it.
import { digest } from "../engine/random.ts";

/** The game that a page plays. */
export interface Publication {
  title: string;
  /** The options that it always has, as text. */
  options?: Record<string, string>;
  /** A program from outside: its file's name, and its source, cut at each import of `parlor/program`. */
  module?: { name: string; pieces: string[] };
}

/** What a page reads from its `#publication`. Saves are kept under the id. */
export type Published = Publication & { id: string };

/** Marks an index as Parlor's own, and so safe to replace. */
export const GENERATOR = '<meta name="generator" content="Parlor">';
const TITLE = "<title></title>";
const DATA = '<script id="publication" type="application/json">';

export function fillPage(template: string, publication: Publication): string {
  if (!template.includes(DATA)) throw new Error("This is not a published page's template.");
  const published: Published = { ...publication, id: digest(JSON.stringify(publication)) };
  // With no "<" in it, nothing in the data can end the element.
  const json = JSON.stringify(published).replaceAll("<", "\\u003c");
  return template
    .replace(DATA, () => DATA + json)
    .replace(TITLE, () => `<title>${escapeHtml(publication.title)}</title>`);
}

/** The game in a published page. Undefined for any other text, or a damaged page. */
export function publicationIn(page: string): Publication | undefined {
  try {
    return JSON.parse(page.split(DATA, 2)[1]?.split("<", 1)[0] ?? "");
  } catch {
    return undefined;
  }
}

/** A page of links to the others in its folder, by title. */
export function indexPage(pages: readonly { title: string; page: string; file: string }[]): string {
  const items = pages
    .toSorted((a, b) => a.title.localeCompare(b.title) || a.file.localeCompare(b.file))
    .map(
      ({ title, page, file }) =>
        `<li><a href="./${encodeURIComponent(page)}">${escapeHtml(title)}</a> <small>${escapeHtml(file)}</small>`,
    );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
${GENERATOR}
<title>Games</title>
<style>body { max-width: 40rem; margin: auto; padding: 1rem; font: 1.1rem/2.2 system-ui; overflow-wrap: anywhere }</style>
<main>
<h1>Games</h1>
<ul>
${items.join("\n")}
</ul>
</main>
`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
