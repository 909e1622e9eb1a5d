import { type ComponentChild, options, type VNode } from "preact";

/**
 * Keeps every page up to date under a browser's translator. A translator replaces text nodes with its own
 * elements, and Preact would go on updating the old nodes, which are no longer in the page.
 *
 * So Preact is never given a text node to hold. Text is written as the `textContent` of the element around it,
 * which replaces whatever the translator put there.
 */
export function surviveTranslation(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    writeAsTextContent(vnode as VNode<{ textContent?: string }>);
    next?.(vnode);
  };
}

function writeAsTextContent(vnode: VNode<{ textContent?: string }>): void {
  // Preact makes a node with no type for each text that stands among elements. Its `props` is the text.
  if (vnode.type === null) {
    Object.assign(vnode, { type: "span", props: { class: "text-node", textContent: String(vnode.props) } });
  } else if (typeof vnode.type === "string" && "children" in vnode.props) {
    const { children, ...props } = vnode.props;
    const pieces: ComponentChild[] = [children].flat();
    if (pieces.some((piece) => piece && typeof piece === "object")) return;
    const textContent = pieces.filter((piece) => typeof piece !== "boolean").join("");
    vnode.props = { ...props, ...(textContent && { textContent }), children: undefined };
  }
}
