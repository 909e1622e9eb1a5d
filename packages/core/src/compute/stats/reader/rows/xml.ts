import { SaxesParser } from "saxes";

/** Called as an element ends, with its attributes and the text after its last child. */
type OnElement = (attributes: Record<string, string>, text: string) => void;

/** Reads XML without building a tree. Handlers are keyed by name, without any prefix. Throws if it is malformed. */
export function readXml(xml: string, handlers: Record<string, OnElement>): void {
  const byName = new Map(Object.entries(handlers));
  const parser = new SaxesParser({ position: false, xmlns: false });
  let text = "";
  parser.on("opentag", () => (text = ""));
  parser.on("text", (part) => (text += part));
  parser.on("cdata", (part) => (text += part));
  parser.on("closetag", ({ name, attributes }) =>
    byName.get(name.slice(name.indexOf(":") + 1))?.(attributes, text),
  );
  parser.write(xml).close();
}

export function isTrue(attribute: string | undefined): boolean {
  return attribute === "1" || attribute === "true";
}
