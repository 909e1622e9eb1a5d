import type { VNode } from "preact";
import { LineDrawing } from "../../ui/icon.tsx";

export function Emblem(): VNode {
  return <LineDrawing path="M7 7v34h35M7 37h10v-4h9v-8h8V9h8" />;
}
